style: typed
values:
  port: [Dover, Calais, Santander, St Malo, Rosslare, Holyhead, Hook of Holland, Cherbourg, Douglas]
  cabin: [Inside twin, Sea view, Commodore, Club Class, Pet friendly, Reclining seat]
  vehicle: [VW T6, Ford Transit, Nissan Leaf, Skoda Octavia, BMW R1250, Mazda CX-5, Renault Zoe, Mercedes Vito]
script:
  - user:
      - "Dear Sir or Madam, I should like to change our crossing to {port} to a later date. The booking is {reference}. Yours faithfully, {name}"
      - "Good morning. Is it possible to move our sailing by a week? {other_first} has an operation coming up. Kind regards, {first}"
      - "We need to amend the date of our trip to {port}. Many thanks."
      - "Hello, please add one more passenger to my booking: {other}, {birth}. Best, {name} | {phone}"
      - "I forgot to put my daughter on the ticket. Could you add her? She is {other_first} and was born on {birth}."
      - "Could an extra passenger be added to our {port} sailing?"
      - "Our sailing from {port} was cancelled and I expect a full refund to {iban}. {name}, {house}, {village}"
      - "I am writing to claim a refund for the {cabin} cabin, which had no hot water. Your steward {agent} said this would be no trouble."
      - "I left a coat on board last night. It has a label reading {other} in the collar. Please post it to {street}, {postcode}."
      - "Has anyone handed in a blue rucksack? We lost it on the boat from {port}."
      - "Your website rejects my login although {password} is certainly right. Please advise. Sent from {first}'s iPad"
      - "I cannot get into Manage My Booking using {link} and would be grateful for help."
  - agent: ["Dear {first}, thank you for your message. Please quote your booking reference. Regards, {agent}", "Dear Mr {last}, kindly let us have the reference. {agent}, Customer Care"]
    user: ["It is {reference}.", "{reference}. Regards, {first}", "I no longer have it, but it was booked by {other} from {email}."]
  - chance: 0.6
    agent: ["Which port are you sailing to?", "Thank you, {first}. What is your destination?"]
    user: ["{port}.", "We are going to {port}.", "To {port}, as last year."]
  - chance: 0.5
    agent: ["Which accommodation would you like?", "Please choose a cabin."]
    user: ["{cabin}, please.", "{cabin} for {other_first} and me.", "We would like {cabin}."]
  - chance: 0.5
    agent: ["What vehicle are you bringing?", "We also need details of your vehicle."]
    user: ["A {vehicle}.", "{vehicle}, {plate}", "Our {vehicle}, registration {plate}."]
  - chance: 0.4
    agent: ["Border control requires each traveller's particulars.", "Please send the lead passenger's details as in the passport."]
    user: ["{name} {birth}", "{last} / {first} / {birth}", "{name}, British, {birth}"]
  - chance: 0.25
    agent: ["There is a small fee. How will you pay?"]
    user: ["Visa {card}, valid to {expiry}.", "Use {card} please."]
  - chance: 0.2
    agent: ["To verify you: the town where you grew up?", "Your security question is the name of your childhood village."]
    user: ["{village}", "That would be {village}."]
  - agent: ["That has been arranged, Mr {last}. Bon voyage. {agent}"]
    user: ["Thank you, {agent}.", "Much obliged. {first}", "Many thanks."]

style: typed
values:
  room: [kitchen, bathroom, bedroom, hallway, living room, garage]
  fitting: [boiler, washing machine, oven, shower, smoke alarm, front door, radiator]
  visit: [morning, afternoon, evening]
  term: [six months, twelve months, two years]
script:
  - user:
      - "Dear {agent}, the {fitting} at {street} has stopped working again. My partner {other_first} is home most days and can let someone in. Kind regards, {name}"
      - "Hello, I am the tenant of {house}, {village}. There is damp coming through the {room} ceiling. Please ring me on {phone}. {first}"
      - "We would like to renew for {term}. The tenancy is in the names of {name} and {other}."
      - "Good afternoon. Please return my deposit to {iban}. My forwarding address is {street}, {postcode}. Many thanks, {first} {last}"
      - "I can't get on to the tenant portal. I use {email} with {password} and it worked last month."
      - "For the referencing you wanted my details: {name}, {birth}, previously {maiden}."
      - "Could I have a parking permit for {plate}? It is for flat B. Thanks, {first}"
      - "The {fitting} in the {room} is making an awful noise. Can someone come out?"
  - agent: ["Dear {first}, thank you for your e-mail. Could you confirm the property address? Best, {agent}", "Hi {first}, sorry to hear that. Which property is this about? {agent}"]
    user: ["It is {street}.", "{house}, {village}, {postcode}", "Of course: {street}, {village}."]
  - chance: 0.6
    agent: ["Which room is affected?", "Thank you. Where in the property is the fault?"]
    user: ["The {room}.", "It's in the {room}, next to the {fitting}.", "The {room}, which is where {other_first} sleeps."]
  - chance: 0.6
    agent: ["What time of day would suit for the contractor?", "When could we send someone, {first}?"]
    user: ["The {visit} is best.", "Any {visit}. If I am out, try {other} next door.", "{visit} please"]
  - chance: 0.3
    agent: ["Is there an alarm or key safe the contractor should know about?"]
    user: ["The key safe is {pin}.", "Yes, {pin}, and mind {pet}, he barks.", "The alarm company will ask for {word} if it goes off."]
  - chance: 0.3
    agent: ["For our right to rent check I need one more detail from your passport.", "Please send your date of birth for the file."]
    user: ["{birth}", "Mine is {birth}.", "Sure, {birth}, and the surname on it is {maiden}."]
  - chance: 0.2
    agent: ["You can settle the balance by card if that is easier."]
    user: ["Please use {card}, exp {expiry}.", "OK: {card}"]
  - agent: ["Thanks {first}, that is now logged as {reference}. {agent}", "That has been passed to the landlord. Regards, {agent}"]
    user: ["Thank you, {agent}.", "Much appreciated. {first}", "Great, thanks."]

style: plain
values:
  cover: [Essentials, Hallmark, Platinum Plus, Sterling, Landlord Select, Tenant 5K]
  peril: [escape of water, storm damage, theft, accidental damage, subsidence, fire]
  belonging: [MacBook Air M2, Brompton C Line, Canon R6, Omega Seamaster, Dyson V15, LG C3]
  alarm: [Yale Sync, Ring, Verisure, Texecom Premier, Ajax, SimpliSafe]
script:
  - agent:
      - "Welcome. I am the home insurance virtual assistant. How may I help you today?"
      - "Good day. I can help with claims, renewals and changes to your policy. Please describe your enquiry."
    user:
      - "I would like to make a claim for {peril}."
      - "Good morning. My name is {name} and I wish to query my renewal price."
      - "Does {cover} include a {belonging} away from the home?"
      - "We came back to {house} last night to find the kitchen ceiling on the floor."
      - "Please add my wife, {other}, {birth}, as a joint policyholder."
      - "A tree belonging to our neighbour, Mr {maiden}, has come down on the garage."
      - "I am moving to {street} on the first of next month and need to transfer the cover."
      - "I hold power of attorney for {other} and need a copy of her schedule."
      - "The portal rejects my password although I am certain {password} is correct."
      - "I wish to cancel policy {reference}."
      - "The document at {link} will not open."
  - agent: ["Please enter the policyholder's full name.", "To whom am I speaking?", "To locate the policy, I need your name and date of birth."]
    user:
      - "{name}"
      - "Dr {name}"
      - "{name}, {birth}"
      - "{last}, {first}. Born {birth}."
      - "The policy is in the name of {other}; I am {first}, his daughter."
      - "{name}, formerly {maiden}."
  - chance: 0.65
    agent: ["Thank you, {first}. What is the address of the insured property?", "Please confirm the first line of the address and the postcode."]
    user: ["{street}, {postcode}", "{house}, {village}", "The house has a name rather than a number: {house}.", "{postcode}", "It is the annexe at {street} in {village}."]
  - chance: 0.5
    agent: ["For security, please provide your memorable word.", "What answer did you give to your security question?", "One further check is required before I can continue."]
    user:
      - "{word}"
      - "I believe I chose {word}."
      - "If it is my mother's maiden name, {maiden}."
      - "Our first cat was called {pet}."
      - "My husband set this up. He says {word}."
      - "I am afraid I do not remember."
  - chance: 0.6
    agent: ["Which level of cover do you hold?", "Please state the product name shown on your schedule."]
    user: ["{cover}", "It says {cover}.", "I have been on {cover} since we bought the house.", "I am not sure. Possibly {cover}."]
  - chance: 0.5
    agent: ["Has there been any loss or damage? Please describe it briefly.", "Please tell me about any incident and the items affected."]
    user:
      - "It was {peril}. The main item is a {belonging}."
      - "My grandson {other_first} knocked the {belonging} down the stairs."
      - "{other} next door heard glass breaking at about two and rang the police. They took the {belonging} and the keys to our car, {plate}."
      - "{pet} chewed through the washing machine hose while we were out."
      - "There has been no incident."
  - chance: 0.35
    agent: ["Is an alarm fitted, and if so which make?", "Please specify the property's security system."]
    user: ["{alarm}", "Yes, a {alarm}.", "We have {alarm}. If your assessor comes while we are away, the code is {pin}.", "No, only window locks."]
  - chance: 0.35
    agent: ["Who may we contact if you are unavailable?", "You may nominate another person to discuss this policy."]
    user: ["{other}, {phone}", "My son-in-law, {other_first}. His e-mail is {email}.", "{other} at {house} holds a spare key.", "Nobody else, thank you."]
  - chance: 0.35
    agent: ["Please confirm the payment method you wish to keep on file.", "Which account should be used for any payment or refund?"]
    user: ["{iban}", "Card number {card}, valid until {expiry}.", "The same card, but the expiry is now {expiry}.", "The existing Direct Debit.", "{name}, {card}, {expiry}"]
  - chance: 0.5
    agent: ["I have recorded: {name}, {street}, {cover}. Is that correct?", "Updates will be sent to {email}. Please confirm.", "I have your date of birth as {birth}. Is this right?"]
    user: ["Yes, that is correct.", "Correct.", "Yes, but please telephone instead on {phone}.", "Yes. Please note that I go by {first}."]
  - agent:
      - "Your reference is {reference}. Is there anything else I can help with?"
      - "Thank you, Ms {last}. You may upload documents at {link}."
      - "I am transferring you to {agent}, who will complete this request."
    user: ["No, thank you.", "That will be all.", "Thank you for your assistance.", "I should have preferred a person from the start."]

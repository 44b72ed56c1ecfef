style: typed
values:
  car: [Ford Fiesta, Vauxhall Corsa, Nissan Leaf, Tesla Model 3, Kia Sportage, Mini Cooper, Honda Jazz, Skoda Octavia]
  zone: [Zone A, Zone B, Zone C2, Zone K, Harbour Zone]
  permit: [resident, visitor, business, carer, Blue Badge]
  term: [3 months, 6 months, 12 months]
script:
  - agent: ["Parking Services, {agent} speaking. How can I help?", "Hello, you're chatting with {agent}."]
    user:
      - "I need a {permit} permit for {zone}."
      - "I've changed my car to a {car}, reg {plate}."
      - "Hi {agent}, I got a ticket outside {house} although I have a permit."
      - "I want to appeal ticket {reference}."
      - "Renew my permit please. {name}, {street}."
      - "Does my mother qualify? {other}, {birth}."
      - "I typed {password} three times and the portal has locked me out."
      - "You charged {card} twice."
      - "Cancel my permit, I've sold the {car}."
  - chance: 0.8
    agent: ["What is the vehicle?", "Make and model, please."]
    user: ["{car}", "A {car}, {plate}", "It's {other_first}'s {car}."]
  - chance: 0.7
    agent: ["Where is it kept overnight?", "And you live at?"]
    user: ["{street}", "{house}", "Behind {house}, {village}", "{street}, {postcode}"]
  - chance: 0.6
    agent: ["Who is the registered keeper?", "Whose name goes on the permit?"]
    user: ["{name}", "Me, {name}.", "My partner {other}", "Mr {last}"]
  - chance: 0.6
    agent: ["Which zone, {first}?", "Which zone is that in?"]
    user: ["{zone}", "{zone}, I think."]
  - chance: 0.5
    agent: ["How long do you want it for?"]
    user: ["{term}", "{term} please", "{term}. I get the pensioner rate, {birth}."]
  - chance: 0.25
    agent: ["Your security hint is 'place of birth'.", "Your hint says 'mum before she married'."]
    user: ["{village}", "{maiden}", "Oh, {maiden}."]
  - chance: 0.25
    agent: ["And the card is valid until?"]
    user: ["{expiry}", "Until {expiry}"]
  - agent: ["Thank you, Ms {last}. That's been processed.", "Thanks {first}, you'll get an email shortly."]
    user: ["Thanks.", "Thank you {agent}.", "OK bye"]

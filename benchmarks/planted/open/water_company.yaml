style: heard
values:
  tariff: [standard, water sure, assessed, social tariff, metered]
  problem: [low pressure, brown water, no water, a leak, a burst pipe, a blocked drain]
  payment: [direct debit, debit card, bank transfer, payment card, cheque]
script:
  - agent: ["good morning vale water {agent} speaking how can i help", "vale water you're through to {agent}", "hello vale water"]
    user:
      - "yeah hi um we've got {problem} since this morning"
      - "hello there it's {name} at {street} we've got {problem} again"
      - "i'm ringing for my neighbour {other} she's got {problem} and she's ninety"
      - "uh i want to give a meter reading"
      - "hi {agent} i've got a meter reading for {house}"
      - "i'm moving house next month so i need to close the account"
      - "we're moving to {village} and i need to tell you the new address"
      - "my father {other} passed away and i need to close his account"
      - "i'd like to pay my bill please"
      - "can i pay the bill it's account {reference}"
      - "um my bill's gone right up and i don't understand why"
  - agent: ["okay and who's calling", "can i start with your name", "and you are"]
    user: ["{name}", "uh it's {name}", "yeah {first} {last} that's {spelled}", "mister {last}"]
  - chance: 0.6
    agent: ["thanks mister {last} first line of the address", "and whereabouts are you"]
    user: ["{street}", "it's {house} in {village}", "um {street} {village}"]
  - chance: 0.5
    agent: ["and the postcode there", "postcode"]
    user: ["{postcode}", "it's {postcode}"]
  - chance: 0.5
    agent: ["just for data protection confirm your birth date", "and i need the day you were born"]
    user: ["{birth}", "uh {birth}", "it's the {birth}"]
  - chance: 0.3
    agent: ["there's a password on the account", "and the word you set up with us"]
    user: ["{word}", "oh is it {word}", "try {word}"]
  - chance: 0.5
    agent: ["what tariff are you on {first}", "do you know which tariff it is"]
    user: ["{tariff}", "i think it's {tariff}", "we're on {tariff}"]
  - chance: 0.5
    agent: ["how do you normally pay", "and how would you like to pay"]
    user: ["{payment}", "by {payment}", "um {payment} please"]
  - chance: 0.3
    agent: ["long number when you're ready", "read me the front of the card"]
    user: ["{card}", "okay {card}"]
  - chance: 0.3
    agent: ["best number to get you on"]
    user: ["{phone}", "it's {phone}", "ring my daughter {other_first} on {phone}"]
  - agent: ["that's all done for you {first} anything else", "okay is that everything"]
    user: ["no that's it thanks", "no thank you {agent} bye", "that's everything"]

style: typed
values:
  handset: [iPhone 13 mini, Galaxy S22, Pixel 6 Pro, Moto G8, Nokia 3310, OnePlus 9, Xperia 10, Redmi Note 11]
  part: [screen, battery, charging port, back glass, camera, speaker]
  shop: [Arndale, Bullring, Meadowhall, Bluewater, Trafford Centre]
script:
  - user:
      - "How much to replace the {part} on a {handset}?"
      - "Hi it's {first}, what would a new {part} cost for my {handset}"
      - "Price for {handset} {part}? It's for {other_first}"
      - "Is my phone ready yet? Ticket {reference}"
      - "Any news on the repair for {name}?"
      - "I dropped a {handset} at {shop} on Tuesday with {agent}, is it finished?"
      - "Can a courier collect my phone from {house}, {village}?"
      - "Please pick it up from {street} {postcode}"
      - "The {part} you fitted has failed again, I want my money back"
      - "Refund me please, the repair lasted a day. Card {card}"
  - chance: 0.7
    user: ["{name}", "{name} {phone}", "{first} {last} {birth}", "{email}"]
  - chance: 0.6
    user: ["{handset}", "It's a {handset}", "the {part}", "{part} and maybe the battery"]
  - chance: 0.4
    user: ["unlock code is {pin}", "You'll need {password} to get into it", "Apple ID {email} / {password}", "login {username}"]
  - chance: 0.5
    user: ["{shop}", "I'll come to {shop}", "{other} will collect it from {shop}"]
  - user: ["Thanks", "ok thanks {agent}", "Cheers, {first}", "bye"]

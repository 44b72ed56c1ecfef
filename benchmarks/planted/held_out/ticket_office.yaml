style: typed
values:
  stand: [North Stand, South Stand, Family Enclosure, West Upper, Riverside]
  ticket: [adult, junior, senior, student, wheelchair]
  opponent: [Barnsley, Portsmouth, Wigan, Charlton, Blackpool, Lincoln]
  shirt: [home shirt, away shirt, goalkeeper kit, training top]
script:
  - user:
      - "Two {ticket} tickets for the {opponent} game in the {stand} please"
      - "Can I move my season ticket to the {stand}? Client ref {reference}"
      - "I want {other_first} printed on the back of the {shirt}"
      - "Add my lad to my account, {other}, {birth}"
      - "Could you read out a happy birthday to {other} at half time against {opponent}"
      - "Tickets for {opponent} haven't arrived at {street}"
      - "Login {username} password {password} isn't working"
      - "Is there parking for the {opponent} match? Reg is {plate}"
      - "Do I count as {ticket}? Born {birth}"
      - "The {shirt} I ordered is too small"
      - "The link you sent doesn't open {link}"
  - chance: 0.7
    user: ["{name}", "Name is {name}", "It's under {last}", "{first} {last} {postcode}"]
  - chance: 0.6
    user: ["{stand}", "{stand} if there's room", "Next to {other_first} in the {stand}"]
  - chance: 0.5
    user: ["{ticket}", "One {ticket}", "Make that {ticket}"]
  - chance: 0.3
    user: ["{email}", "Send them to {email}", "{phone}"]
  - chance: 0.25
    user: ["Card is {card}", "{card} {expiry}", "Same card as before, {card}"]
  - chance: 0.2
    user: ["Security answer is {pet}", "My password should be {word}", "Reset it to {password} please"]
  - user: ["Thanks", "That's all", "Cheers, {first}"]

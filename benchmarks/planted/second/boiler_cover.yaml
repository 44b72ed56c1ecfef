style: heard
values:
  make: [worcester bosch, vaillant, baxi, ideal logic, glow worm, potterton, viessmann]
  fault: [no hot water, no heating, low pressure, a leak, a banging noise, the pilot light out]
  code: [f twenty two, e one three three, f seventy five, l two]
  plan: [home care one, home care plus, landlord cover, boiler only]
  day: [monday, tuesday, wednesday, thursday, friday, saturday]
  window: [morning, afternoon, early evening]
script:
  - agent: ["good morning warmline you're through to {agent} how can i help", "warmline repairs {agent} speaking", "hello thanks for holding what can i do for you"]
    user:
      - "yeah hi um we've got {fault} since last night"
      - "hiya {agent} it's {name} i've got {fault} again"
      - "oh hello it's mrs {last} up at {house} the boiler's packed in"
      - "uh i need to book the annual service on my {make}"
      - "i'm ringing for my dad {other} he's born {birth} and he's got {fault}"
      - "yes i want to book a service please"
      - "i'd like to upgrade to {plan} if i can"
      - "i want to cancel my {plan} we're moving house"
      - "{name} {birth} i want to cancel the cover"
      - "your engineer never turned up i waited in all {day}"
  - agent: ["can i take your name", "and who am i speaking with", "name on the policy"]
    user: ["{name}", "it's {name}", "{last} that's {spelled}", "um {first} {last}"]
  - chance: 0.8
    agent: ["thanks {first} first line of the address", "and whereabouts is the property"]
    user: ["{house} {village}", "it's {house}", "{street}", "there's no number it's just {house}", "uh {street} {postcode}"]
  - chance: 0.4
    agent: ["and just for security the day you were born", "i just need your d o b"]
    user: ["{birth}", "uh {birth}"]
  - chance: 0.3
    agent: ["there's a safe word on the account that the engineer says at the door", "do you have a doorstep password with us"]
    user: ["{word}", "yes it's {word}", "um i think we put {word}"]
  - chance: 0.7
    agent: ["what make is the boiler", "do you know which boiler you have {first}"]
    user: ["it's a {make}", "{make}", "uh {make} i think"]
  - chance: 0.4
    agent: ["is there a code on the display"]
    user: ["it says {code}", "{code}", "no it's blank"]
  - chance: 0.7
    agent: ["which day suits you", "when could you be in"]
    user: ["{day} {window}", "{day}", "{day} but it'll be {other_first} who lets him in", "any time {day} the key safe is {pin}"]
  - chance: 0.3
    agent: ["there's an excess to pay so the long number when you're ready"]
    user: ["{card}", "okay it's {card}"]
  - agent: ["lovely that's all sorted mrs {last}", "okay {first} that's in the diary", "all done for you"]
    user: ["thanks {agent} bye", "cheers bye", "thank you bye now"]

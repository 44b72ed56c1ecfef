style: heard
values:
  town: [Reading, Bath, Milton Keynes, St Albans, Leamington Spa, Kings Lynn, Harrogate, Stirling]
  van: [Luton, Transit, Sprinter, seven and a half tonner, low loader]
  service: [Man and Van, White Glove, Pack and Go, Full House, Student Shift]
  item: [piano, wardrobe, American fridge, Welsh dresser, Chesterfield, Peloton, grandfather clock]
  day: [Monday, Tuesday, Thursday, Friday, Saturday]
script:
  - agent:
      - "Good morning, removals and storage, {agent} speaking."
      - "Hello, you're through to {agent} in bookings, what can I do for you?"
      - "Removals, sorry to keep you holding."
    user:
      - "Hiya, um, I'm after a quote for a two bed flat going to {town}."
      - "Yeah hello, it's {name}, I rang yesterday about the {service}."
      - "Do you go as far as {town} at all?"
      - "Oh hi {agent}, our completion's slipped so we need to push it back to {day}."
      - "I'm ringing for my mum, {other}, she's going into sheltered housing and we need the place cleared."
      - "We're stood outside {house} with everything boxed up and there's no van."
      - "Your lads were lovely but they've taken a chunk out of the {item}."
      - "{last} here, I've got a container with you and I need to get into it."
      - "Er, next door used you, {other_first}, and said you'd shift a {item}."
      - "I just want to pay the deposit please."
      - "How much is a {van} and two men for half a day?"
  - agent: ["Okay, who am I speaking to?", "Let me start a sheet, what name shall I put?", "And you are?", "Right, I'll just take your name first."]
    user:
      - "{name}."
      - "It's {first}, {first} {last}."
      - "Um, {last}, that's {spelled}."
      - "Well it might be under {maiden}, I've only just changed it to {last}."
      - "Put it under my partner, {other}, I'm never near the phone."
      - "Yeah so {name}, like it sounds."
  - chance: 0.7
    agent: ["Lovely, and where are we collecting from, {first}?", "Pick up address?", "Tell me where you are at the moment."]
    user:
      - "{street}, {village}."
      - "There's no number, it's just {house}, last one before the cattle grid."
      - "So it's {postcode} and the sat nav takes you to the wrong end."
      - "We're out at {village}, {house}, do you know it?"
      - "Top flat, {street}, no lift I'm afraid."
  - chance: 0.5
    agent: ["{street}, got that. And going to?", "Okay, {village}, we were there last week. Where's it all heading?", "And which town's the new place in?"]
    user: ["{town}.", "Just outside {town}.", "Into storage for now and then {town} in the spring.", "Er, {town}, if the chain holds."]
  - chance: 0.6
    agent: ["Anything heavy or awkward?", "Any big pieces the crew should know about?"]
    user: ["Just the {item}.", "There's a {item} that came in through the window.", "The {item}, but {other_first} can give them a hand with that.", "No, it's mostly books.", "Only {pet} and he's coming in the car with me."]
  - chance: 0.6
    agent: ["I'd send the {van} for that. Which service were you thinking?", "Do you want {service} or something else?"]
    user: ["{service} please.", "What's included in {service}?", "We had {service} last time.", "Whichever's cheapest."]
  - chance: 0.4
    agent: ["Who'll let the crew in?", "Will somebody be there at eight?", "I need a second contact for the day."]
    user:
      - "{other} across the road has a key."
      - "My brother in law will, {other_first}, he's on {phone}."
      - "There's a key safe by the bins, {pin} opens it."
      - "I'll be there myself."
      - "Knock at {house} and ask for {other_first}."
  - chance: 0.35
    agent: ["For the storage side we keep a release word, what would you like?", "And the password on the container.", "What word did you give us for collections?"]
    user: ["{word}.", "Oh, um, make it {word}.", "I think we said {word}, didn't we?", "It'll be the dog, {pet}.", "Try {word}, that's what I use for most things."]
  - chance: 0.25
    agent: ["The insurers want a date of birth, sorry.", "Just so I know it's you, when were you born?"]
    user: ["{birth}.", "The {birth}, showing my age.", "Mine's {birth}, do you need {other_first} as well?"]
  - chance: 0.4
    agent: ["It's fifty pounds to hold {day}, ready when you are with the card.", "Long number across the front, please."]
    user: ["{card}.", "Hang on, glasses, right, {card}, and it runs out {expiry}.", "It's a Visa, {card}, in the name of {other}.", "Can I ring back once I've been paid?"]
  - chance: 0.6
    agent: ["Where shall I send the paperwork?", "Best way to get hold of you, {first}?"]
    user: ["{email}.", "Mobile's best, {phone}.", "It's {email}, all lower case.", "Just text me on this one."]
  - agent:
      - "That's {day} in the diary, job number {reference}."
      - "So that's {name} on {phone}, the surveyor will ring you."
      - "All done, Mrs {last}, anything else?"
      - "I'll get that over to you this afternoon."
    user: ["Brilliant, thanks {agent}, bye now.", "Lovely, I'll let {other_first} know.", "No that's everything, ta.", "Okay, cheers, bye bye."]

style: heard
values:
  medicine: [ramipril, metformin, sertraline, omeprazole, atorvastatin, levothyroxine, salbutamol]
  form: [tablets, capsules, inhaler, liquid]
  shop: [High Street, Station Road, the retail park, the health centre]
  day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday]
script:
  - agent: ["good morning pharmacy {agent} speaking", "hello you're through to the dispensary my name's {agent} what can I do for you"]
    user:
      - "oh hello yeah it's {name} I was just wondering if my {medicine} has come in"
      - "hiya um I'm ringing for my mum {other} she's run out of her {medicine}"
      - "yeah I need to order my repeat please the {medicine} {form}"
      - "hello {agent} it's {first} again sorry I rang earlier about the delivery"
      - "hi there the driver couldn't find us yesterday we're {house} just outside {village}"
      - "um I can't get into your app I keep putting {password} and it throws me out"
      - "can I change where I pick up to {shop} please"
  - agent: ["okay and who's it for", "right let me just find you on here", "no problem surname and date of birth"]
    user: ["it's {name} {birth}", "{last} that's {spelled} {birth}", "um {name}", "for me {first} {last} born {birth}"]
  - chance: 0.6
    agent: ["and just the first line of the address for me", "whereabouts do you live {first}"]
    user: ["{street}", "it's {house} {village}", "uh {street} {postcode}"]
  - chance: 0.7
    agent: ["which item was it you needed", "and what's the medication"]
    user: ["the {medicine}", "{medicine} the {form}", "just my {medicine} please"]
  - chance: 0.5
    agent: ["which branch will you collect from", "and where do you want to pick it up"]
    user: ["{shop}", "{shop} please {other_first} will come for it"]
  - chance: 0.5
    agent: ["what day suits you", "when do you need it by"]
    user: ["{day}", "{day} if you can", "by {day} really"]
  - chance: 0.3
    agent: ["there's a charge on that one go ahead with the card when you're ready", "I can take payment now"]
    user: ["{card}", "okay it's {card} and it runs out {expiry}"]
  - chance: 0.3
    agent: ["the driver will ask for your safe word what do you want it to be", "there's a password on this record"]
    user: ["{word}", "um make it {word}", "oh it'll be {pet}"]
  - chance: 0.3
    agent: ["we'll text when it's ready what's the best number"]
    user: ["{phone}", "use {other_first}'s it's {phone}"]
  - agent: ["lovely that's all done for you {first}", "okay Mrs {last} leave it with me", "all sorted bye now"]
    user: ["thanks {agent} bye", "lovely thank you", "okay ta ra"]

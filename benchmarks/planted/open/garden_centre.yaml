style: typed
values:
  plant: [Lavender, Rosemary, Olive tree, Jasmine, Heather, Hydrangea, Japanese maple, Clematis, Holly, Box hedge, Iris, Wisteria]
  pot: [2 litre, 5 litre, 10 litre, 9cm, bare root]
  machine: [Bosch Rotak 34, Flymo 330, Stihl FSA57, Honda HRX476, Karcher K4, Makita DUR181]
  carrier: [DPD, Evri, Parcelforce, Royal Mail, Yodel]
  day: [Monday, Thursday, tomorrow, next Friday, 14 May, Saturday morning]
script:
  - agent: ["Welcome to Thornbury Nurseries, {agent} here. What can I do for you?", "Hi! You're chatting with {agent}. How can I help today?", "Thornbury Nurseries, hello."]
    user:
      - "My {plant} turned up half dead and I want a replacement."
      - "Hi, {first} here. The {plant} you sent has snapped in the box."
      - "Hello {agent}, the {plant} on order {reference} arrived with mould all over the leaves"
      - "Where is my order? It was meant to come to {house} on {day}."
      - "I'm still waiting for a delivery, {carrier} say they left it with {other} next door but she hasn't got it."
      - "Can you tell me when my {plant} will be dispatched? Thanks, {name}"
      - "I'd like to cancel my order please."
      - "Please cancel order {reference}, my husband {other_first} already bought one."
      - "Need to cancel the {plant}, we're moving out of {street} sooner than planned"
      - "My {machine} won't start, is it still under warranty?"
      - "The {machine} I bought in spring is smoking. Can it be repaired?"
      - "I can't sign in. I typed {password} like always and it says it's wrong."
      - "Locked out of my account ({email}), can you reset it?"
      - "I didn't get my birthday voucher. {name}, {birth}."
      - "Do you have {plant} in stock in a {pot} pot?"
  - agent: ["Who have I got here?", "Name on the order, please.", "Sorry to hear that. May I take your name?"]
    user: ["{name}", "It's under {name}.", "{last}, {first}", "Mrs {last}", "{name}, or it might be in my partner's, {other}"]
  - chance: 0.7
    agent: ["Thanks {first}. Order number?", "Lovely, {first}, and the number on your confirmation"]
    user: ["{reference}", "I think it's {reference}", "Can't find it, but my email is {email}", "No idea, sorry."]
  - chance: 0.6
    agent: ["Which plant is it, {first}?", "And which plant are we talking about?"]
    user: ["The {plant}", "{plant}", "It's the {plant}, {pot}.", "{plant} please"]
  - chance: 0.4
    agent: ["What size?", "Which pot size was that?"]
    user: ["{pot}", "The {pot} one"]
  - chance: 0.35
    agent: ["Which machine do you have?", "Make and model of the machine?"]
    user: ["{machine}", "It's a {machine}"]
  - chance: 0.5
    agent: ["Tell me where it should go.", "And we're delivering to?"]
    user: ["{house}, {village}", "{street}, {postcode}", "Same as before, {house}", "My mum's: {other}, {street}"]
  - chance: 0.3
    agent: ["So that's {house} in {village}. Which courier suits you?", "Any preference of courier?"]
    user: ["{carrier}", "{carrier} if possible", "Anyone but {carrier}"]
  - chance: 0.3
    agent: ["For the loyalty club I'll need to know when you were born.", "Pop your birthday in for me"]
    user: ["{birth}", "{birth}, showing my age!", "Sure, {birth}"]
  - chance: 0.25
    agent: ["Which card shall I refund?", "Go ahead with the card."]
    user: ["{card}", "{card} exp {expiry}", "The one ending {pin}"]
  - chance: 0.4
    agent: ["When would you like it?", "Which day works, Mrs {last}?"]
    user: ["{day}", "{day} is best. Ring {phone} first."]
  - agent: ["All sorted, {first}. Anything else?", "That's done. Is there anything more?"]
    user: ["No thanks", "That's all, thanks {agent}!", "No. Bye", "Could you copy in {other_first} at {email}?"]

# Model-written values, and how agents ask for them and customers answer. An agent's first phrasing is the stock line.
# A slot with a `mask` is redacted, as a help desk's export would be.
values:
  event: [Three Bridges = 3 Bridges, Harbour Run, Castle Classic, Moorland Trail = Moorland, Winter Warmer,
    Lighthouse Run, City Night Run = Night Run, Kelder Valley]
  distance: [half marathon = half, 10k = 10 km, marathon = full marathon, 5k, 10 mile, ultra]
  race_date: [Sunday, this Sunday, Saturday, "the {ordinal}", "{month} {ordinal}", "{ordinal} {month}"]
  entry_reference: ["FR-######", "FR######"]
  bib_number: ["(1|2|3|4|5)###", "(2|6|8)##"]
  birth_date: ["(1|2)#/0(1|3|4|6|8|9)/19(6|7|8|9)#", "{ordinal} {month} 19(6|7|8|9)#"]
  address: ["(1|2|4|)(3|5|8) (Tanner|Orchard|Quarry|Mill) (Row|Lane|Close), {town}"]
  town: [Leeds, Carlisle, Preston, Durham, Sheffield, Lancaster, York, Stockport, Kendal]
  amount: ["£(28|32|36|42|45|58|64)", "£(24|38|47).50", "(30|40|55) quid"]
  payment_method: [debit card, PayPal, credit card, Apple Pay, Google Pay]
  shirt_size: [medium, large, small, XL = extra large, XS = extra small, XXL]
  wave: [blue = blue wave, green = green wave, yellow = yellow wave, red = red wave, purple = purple wave, orange]
  injury: [shin splints, knee pain, a sprained ankle, a torn calf, a stress fracture, sciatica, tendonitis]
  finish_time: ["1:(3|4|5)#:(1|2|4)#", "2:(0|1|2)#:(0|3|5)#", "(4|5)#:(1|3|4)#"]
  target_time: ["1:(40|45|50|55)", "2:(10|15|30)", "(45|50|55) minutes", "2 hours"]
  role: [marshalling, water station, bag drop, handing out medals, car park]
  device: [iPhone, laptop, Android phone, iPad, work computer]
  error: [invalid email or password, something went wrong, account locked, session expired]
  relation: [friend, sister, colleague, brother, partner]

slots:
  event:
    ask: |
      Which event is this for?
      Which of our races is it?
      And which event are we talking about?
      Sorry, we've got a few on the go at the moment. Which event?
    answer: |
      the {event}
      It's the {event}, the one on {race_date}
      {event}. I did it last year as well if that helps
      Sorry should have said, {event}
      the {event}, I think that's what it's called
      I'm doing the {event}
  entry_reference:
    ask: |
      Could you give me your entry reference, please? It starts with FR and is in your confirmation email.
      Have you got your entry reference handy?
      What's the entry reference? It'll start with FR
      Let me pull up your entry. Can I have the reference from your confirmation email?
    answer: |
      It's {entry_reference}
      hang on let me find it / {entry_reference}
      {entry_reference} I think, unless that's last year's
      Found it, it was in my spam. {entry_reference}
      Yep, reference is {entry_reference}
      Is it this one? {entry_reference}
      (ref|ref is|reference|my reference is|entry ref) {entry_reference}
      (sure|yes|ok|yeah|of course), (it's |){entry_reference}
      I think it's {entry_reference}
      {entry_reference} (thanks|I believe|hopefully)
      Sorry, had to go and find my glasses. It says {entry_reference}
      There's an order number and a reference and I never know which you want. The FR one is {entry_reference}
      Copying it off a screenshot so hope I've got it right, {entry_reference}
      I did put it in the form before the chat started but OK, {entry_reference}
      {entry_reference}. There are two of us on that booking, I'm the first one
      bear with me, toddler has my other phone / right, {entry_reference}
      I've got three of your races booked so let me get the right one... {entry_reference}
      It's {entry_reference} and it might be under my maiden name, I got married in between
      Had it written on the fridge for once. {entry_reference}
      That would be {entry_reference}, if those are zeros and not the letter O
      sorry was driving, parked now. {entry_reference}
      My wife did the booking, she's just forwarded it. {entry_reference}
      The email's from ages ago but it has {entry_reference} at the top
      {entry_reference}, same one I gave your colleague yesterday before I got cut off
      one sec / ok the email says {entry_reference}
  email:
    mask: EMAIL
    ask: |
      No problem, I can find you another way. What email address did you enter with?
      That's OK. Which email address did you use when you signed up?
      Not to worry, what's the email address on the entry?
    answer: |
      It should be {email}
      {email}, or possibly my work one but try that first
      try {email}
      it's {email}
      my email is {email}
      {email} I think
      Either {email} or an old university one that I can't get into any more
      I use {email} for everything
      Probably {email}
  birth_date:
    mask: DATE_OF_BIRTH
    ask: |
      And your date of birth, for security?
      Thanks. Can you confirm your date of birth as well?
      I just need your date of birth too, so I know it's you
    answer: |
      It's {birth_date}
      {birth_date}, don't tell anyone
      DOB {birth_date}
      I was born on {birth_date}
  name:
    type: full_name
    mask: NAME
    ask: |
      Can I take your full name, please?
      Who am I speaking to? Full name please
      And what's your name?
    answer: |
      It's {name}
      My name is {name}
      {name}, sorry, should have started with that
      I'm {name}
  phone:
    mask: PHONE
    ask: |
      What is the best phone number to reach you on?
      Can I grab a mobile number for you?
      Which number should we ring you on?
    answer: |
      {phone}, but I can't pick up before 4 as I teach
      My mobile is {phone}
      You can get me on {phone}
      {phone}. Leave a message if I don't answer, I'm probably out running
  address:
    mask: ADDRESS
    ask: |
      Can you confirm the address that the pack should have gone to?
      What's your postal address? I'll check it against the label
      Let's make sure we had the right address. Where should it have been sent?
    answer: |
      It's {address}
      {address}. It's the one with the green door, round the side
      I'm at {address}
      (my address is|we're at) {address}
      {address}, but the postman often leaves our stuff at the same number on the next street
      It should say {address}. I did update it online but who knows if it saved
      {address}, top flat, the buzzer doesn't work
      Should be {address}
  distance: {type: distance}
  new_distance:
    type: distance
    ask: |
      Which distance would you like to move to?
      What distance do you want to do instead?
      Sure. Which distance are you thinking of switching to?
    answer: |
      the {new_distance=10k} please
      I think the {new_distance=5k} is about my level right now
      {new_distance=10k} if there's room
      Let's say the {new_distance=10 mile}
  injury:
    ask: |
      May I ask what the medical reason is? I need to note it on the deferral.
      What's the injury, if you don't mind me asking? It has to go on the form
    answer: |
      I've got {injury}
      It's {injury}, been dragging on for weeks now
      {injury}, according to the physio
  runner_name:
    type: full_name
    mask: NAME
    ask: |
      What is the full name of the runner taking your place?
      Who's the place going to? I need their full name
      And the new runner's name?
    answer: |
      It's going to {runner_name}
      {runner_name}, I'm fairly sure that's how it's spelt
      Their name is {runner_name}
  runner_email:
    type: email
    mask: EMAIL
    ask: |
      And their email address, so that we can send them the transfer link?
      What email should the transfer link go to?
    answer: |
      Send it to {runner_email}
      let me text and ask / ok it's {runner_email}
      Theirs is {runner_email}
  bib_number:
    ask: |
      What was your bib number?
      Which race number were you wearing?
      Do you remember your bib number? It's what the chip is filed under
    answer: |
      I was number {bib_number}
      {bib_number}, it's still pinned to my vest
      bib {bib_number}
      Had to go and look at the photos. {bib_number}
  watch_time:
    type: finish_time
    ask: |
      What finish time did you record yourself?
      What time did your watch give you?
      Roughly what time do you think you ran?
    answer: |
      My watch says {watch_time}
      {watch_time}, though I forgot to stop it for a few seconds
      I got {watch_time} on Strava
  new_shirt_size:
    type: shirt_size
    ask: |
      Which size would you like instead?
      What size shirt shall I put you down for?
      We do XS up to XXL. Which size do you want?
    answer: |
      {new_shirt_size} please
      I'd better go with {new_shirt_size}
      Make it a {new_shirt_size}, I like them baggy
      a {new_shirt_size} should do it
  amount:
    ask: |
      How much was each payment?
      What amount is showing on your statement?
    answer: |
      {amount} each
      Both are for {amount}
      It was {amount}, and then {amount} again
  payment_method:
    ask: |
      How did you pay?
      Which payment method did you use?
      Was that by card, PayPal or something else?
    answer: |
      I paid by {payment_method}
      {payment_method} I think, yes, just checked
      It was on my {payment_method}
      used {payment_method}
  target_time:
    ask: |
      What finish time are you expecting?
      What time are you aiming for? The waves go by predicted time
    answer: |
      Hoping for {target_time}
      about {target_time} on a good day
      {target_time} if it's not windy
      Realistically {target_time}
  new_wave:
    type: wave
    ask: |
      Which wave would you like to start in?
      And which wave do you want to move to?
    answer: |
      {new_wave} please
      Could I go in {new_wave}?
      I think {new_wave} is the right one
  town:
    ask: |
      Where will you be travelling from?
      Which town are you driving in from? It makes a difference with the road closures
    answer: |
      We're coming from {town}
      From {town}, setting off about 6
      just outside {town}
  device:
    ask: |
      Which device are you trying to log in on?
      What device are you using?
    answer: |
      I'm on my {device}
      My {device}. I've tried turning it off and on
      just my {device}
  role:
    ask: |
      Which volunteer role would you prefer?
      Is there a job you fancy? We need people for marshalling, water stations, bag drop and medals
    answer: |
      {role} sounds good
      I don't mind really, maybe {role}?
      I'd be happy with {role}, as long as I can see some of the race
  race_date: {type: race_date}

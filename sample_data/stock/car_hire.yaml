# Model-written phrasings for a car hire firm's chat.
values:
  city: [Manchester, London, Edinburgh, Birmingham, Glasgow, Bristol, Leeds, Liverpool, Newcastle, Cardiff, Belfast,
    Inverness, Oxford, Southampton, Aberdeen, York, Milton Keynes, Nottingham, Brighton, Exeter]
  car_type: [SUV = 4x4, hatchback, estate = estate car = station wagon, saloon = sedan, minivan = people carrier,
    convertible = cabriolet, van, pickup truck, coupe]
  transmission: [automatic = automatic = auto, manual = manual = stick shift]
  fuel: [petrol, electric = fully electric, diesel, hybrid = plug-in hybrid]
  extra: [child seat = baby seat = child seat, sat nav = GPS = satnav, roof box = roofbox, bike rack = cycle rack,
    booster seat, dog guard, phone holder, ski rack]
  cover: [full = comprehensive, basic, standard, premium]
  passengers: [two = 2, four = 4, three = 3, five = 5, six = 6, seven = 7]
  age: ["(2|3|4|5)(3|4|5|6|7|8|9)", "(3|4|6)(0|1|2)"]
  budget: ["£(30|35|40|45|50|60|75|80)", "(40|50|55|60|70|90|100) pounds", "(forty|fifty|sixty) pounds"]
  reference: ["(CH|CH|KR)-######"]
  problem: [flat tyre = puncture, flat battery = dead battery, cracked windscreen = chipped windscreen,
    warning light, broken mirror = broken wing mirror, oil leak, faulty headlight]
  price: ["£(2|3|4)(4|6|8|9)"]

slots:
  pickup_city:
    type: city
    ask: ["(Where|In which city) would you like to pick (up the car|the car up)?", "Which city are you picking up (in|from)?",
      "What's the pick-up (city|location)?"]
    answer: ["(From|In) {pickup_city}(, please|).", "I'll (pick it up|collect it) (in|from) {pickup_city}.",
      "I'm (starting|leaving|setting off) from {pickup_city}.", "From {pickup_city}, on {pickup_date}.",
      "We're (driving|going) from {pickup_city} to {dropoff_city}.", "I'd like to pick up in {pickup_city}, if you have a branch there."]
  dropoff_city:
    type: city
    ask: ["(Where|In which city) (will you|would you like to) drop (off the car|the car off)?",
      "Which city are you dropping off in?", "And the drop-off (city|location)?"]
    answer: ["I'll (drop it off|leave it) in {dropoff_city}.", "(I'm|We're) (driving|going|heading) to {dropoff_city}.",
      "I'd like to return it to {dropoff_city}(, please|).", "To {dropoff_city}(, please|, if that's allowed).",
      "Drop off in {dropoff_city} on {return_date}.", "It's one way, to {dropoff_city}."]
  pickup_date:
    type: date
    ask: ["(What|Which) (date|day) (would you like|do you want) to pick (it|the car) up?", "What's the pick-up date?",
      "From what date do you need the car?"]
    answer: ["(From|Starting) {pickup_date}(, please|).", "I (need|want) it from {pickup_date}.", "(On |){pickup_date} at {pickup_time}.",
      "From {pickup_date} until {return_date}.", "I'd like to pick it up on {pickup_date}.", "We land on {pickup_date}, so then."]
  return_date:
    type: date
    ask: ["(What|Which) (date|day) will you return (it|the car)?", "And the return date?", "When will you be returning the car?"]
    answer: ["(Until|Till) {return_date}(, please|).", "I'll (return it|bring it back) on {return_date}.",
      "I (need|want to keep) it until {return_date}.", "Back on {return_date}(, I think|).", "Returning {return_date}."]
  pickup_time:
    type: time
    ask: ["What time (would you like to|will you) pick it up?", "And the pick-up time?"]
    answer: ["(At|Around|About) {pickup_time}(, please|).", "{pickup_time} (would be good|suits me|if possible).",
      "My (train|flight) gets in just before, so {pickup_time}.", "Let's say {pickup_time}."]
  car_type:
    type: car_type
    ask: ["What (type|kind) of car (would you like|do you need|are you after)?", "Which car type would you prefer?"]
    answer: ["A {car_type}(, please| would be ideal| if you have one|).", "I'd (like|prefer) a {car_type}.",
      "(We have a lot of luggage|It's a long drive), so (maybe |)a {car_type}.", "A {transmission} {car_type}(, please|).",
      "Do you have a {fuel} {car_type}?", "I was thinking of a {car_type} for {passengers} people."]
  transmission:
    type: transmission
    ask: ["(Which|What) transmission (would you like|do you prefer)?", "Do you want a manual or an automatic transmission?"]
    answer: ["{transmission}(, please|, definitely| is fine).", "I (only drive|prefer|am used to) {transmission}.",
      "It (has|needs) to be {transmission}.", "{transmission}, and {fuel} if possible."]
  fuel:
    type: fuel
    ask: ["(Which|What) fuel type (would you like|do you prefer)?", "Any preference on fuel type?"]
    answer: ["{fuel}(, please|, ideally| if you have it).", "I'd (prefer|rather have|like to try) {fuel}.", "Let's go with {fuel}."]
  passengers:
    type: passengers
    ask: ["How many passengers (will there be|are travelling)?", "For how many passengers?"]
    answer: ["{passengers} (people|passengers|adults)(, including me|).", "There (are|will be) {passengers} of us.",
      "We need room for {passengers} people."]
  driver_age:
    type: age
    ask: ["What's the (main |)driver's age?", "(Can|May) I ask the age of the driver?"]
    answer: ["I'm {driver_age}( years old|).", "(She|He|The driver) is {driver_age}( years old|).", "I('ve| have) just turned {driver_age}."]
  budget:
    type: budget
    ask: ["What's your daily budget?", "Do you have a budget in mind, per day?"]
    answer: ["(Up to|Under|No more than|Around) {budget}( a day| per day|).", "My budget is {budget}( a day|).", "I can stretch to {budget}."]
  extra:
    type: extra
    ask: ["(Which|What) extras (would you like|do you need)?", "Would you like any extras with the car?"]
    answer: ["(Just a|A) {extra}(, please|).", "(I'll|We'll) need a {extra}.", "(Can|Could) you (add|include) a {extra}?"]
  cover:
    type: cover
    ask: ["(Which|What) level of insurance would you like?", "Which insurance cover shall I add?"]
    answer: ["{cover} (insurance|cover)(, please| is fine|).", "I'll (take|go for) the {cover} (insurance|cover).",
      "Better make it {cover} insurance."]
  reference:
    type: reference
    ask: ["(What's|Can I have|Could you give me) your booking reference?", "Do you have the booking reference to hand?"]
    answer: ["(It's|The reference is|My booking reference is) {reference}.", "(One moment|Hang on|Let me look)... {reference}.",
      "The email says {reference}."]
  problem:
    type: problem
    ask: ["What's the problem with the car?", "I'm sorry to hear that. What (problem are you having|seems to be the problem)?"]
    answer: ["(It has|There's|I've got|It looks like) a {problem}.", "A {problem}, (I noticed it this morning|I think)."]

welcome:
  - (Hello|Hi), (welcome to|thanks for contacting) Kestrel Car Hire. How can I help( you| today|)?
  - Kestrel Car Hire, {agent_name} here. What can I do for you?

questions:
  total:
    user: ["What's the total (price|cost)?", "(Can|Could) you tell me the total (price|cost)?", "And what would the total price be?"]
    agent: ["It comes to £(1|2|3)(2|4|6|8)(0|5) including tax. Shall I go ahead?"]
  deposit:
    user: ["(How much|What) is the deposit?", "Do I (have|need) to pay a deposit?", "Can you tell me the deposit?"]
    agent: ["We hold a deposit of £(150|200|250) on your card. Would you like to go ahead?"]
  mileage:
    user: ["(What's|Is there) (the|a) mileage limit?", "Could you tell me the mileage (limit|allowance)?"]
    agent: ["You get (150|200|250) miles a day. (Is that all right|Shall I continue)?"]
  address:
    user: ["What's the (address of the branch|branch address)?", "(Can|Could) (I have|you give me|you send me) the (branch |)address?"]
    agent: ["The branch is at (4|12|27) (Station Approach|Terminal Road|Canal Way). Shall I confirm?"]
  hours:
    user: ["What are (the|your) opening hours?", "Can you tell me the opening hours( of the branch|)?"]
    agent: ["We're open from (7|8)am to (7|8)pm every day. Shall I go ahead?"]
  fee:
    user: ["(Is there a|What's the|How much is the) cancellation fee?", "Will I be charged a cancellation fee?"]
    agent: ["Cancelling is free up to 48 hours before, and £25 after that. Shall I go ahead?"]

intents:
  book_car:
    weight: 40
    open:
      - (Hi, |Hello, |)I('d like| want| need) to (hire|rent|book) a car(, please|).
      - (Hi, |)I('d like| want| need) to (hire|rent|book) a {car_type} in {pickup_city}.
      - (Can|Could) I (hire|rent|book) a car from {pickup_city} to {dropoff_city}?
      - I need a car in {pickup_city} from {pickup_date} (to|until) {return_date}.
      - I'm looking (for|to hire) a {transmission} {car_type} (from|starting) {pickup_date}.
      - We're (going to a wedding|on holiday|visiting family) and need to (hire|rent) a {car_type} for {passengers} people.
      - I want to (book|reserve) a {fuel} car, picking up in {pickup_city} and dropping off in {dropoff_city}.
      - (Please book|Book) me a {car_type} from {pickup_city} to {dropoff_city} on {pickup_date}.
      - My own car is in the garage, so I need to (hire|rent) one until {return_date}.
      - I'd like to reserve a {car_type} with a {extra}.
    slots: [pickup_city, dropoff_city, pickup_date, return_date, "pickup_time?", car_type, "transmission?", "fuel?", "driver_age?"]
    offer: ["I have a {car_type} in {pickup_city} for {price} a day. (Shall I book it|Would you like it)?",
      "There's a {car_type} free from {pickup_date} at {price} a day. How does that sound?"]
    change: ["(Actually|Sorry), (can|could) I (have|get) a {car_type} instead?", "(Actually|Sorry), I need it until {return_date}.",
      "Wait, (can|could) I drop it off in {dropoff_city} instead?", "Sorry, I meant from {pickup_city}."]
    questions: [total, deposit, mileage, address, hours]
    may_decline: 0.1
    then: ["cover?", "extra?", name, "phone?", "email?"]
    done: ["(You're all booked|That's booked). Your reference is {reference}. (Anything else|Can I help with anything else)?"]
  get_quote:
    weight: 16
    open:
      - How much (is it|does it cost|would it be) to (hire|rent) a {car_type}( in {pickup_city}|)?
      - (Can|Could) I (get|have) a quote for a {car_type} from {pickup_city} to {dropoff_city}?
      - I'd like a quote for a {fuel} car(, please|).
      - What are your (rates|prices) for a {transmission} {car_type}?
      - I'm comparing prices. How much is a car for {passengers} people?
      - Could you quote me for something under {budget} a day?
    slots: [pickup_city, car_type, "passengers?", budget, "fuel?", "driver_age?"]
    offer: ["A {car_type} in {pickup_city} starts at {price} a day. Shall I email you the quote?"]
    change: ["What about a {car_type}( instead|)?", "And if I (pick up in|start from) {pickup_city}?"]
    questions: [total, deposit, mileage, fee]
    may_decline: 0.4
    then: [email]
    done: ["The quote is on its way and holds for seven days. Anything else?"]
  extend_hire:
    weight: 12
    open:
      - I('d like| want| need) to extend my (hire|rental|booking)( until {return_date}|).
      - (Can|Could) I keep the car (a bit longer|for longer|until {return_date})?
      - Our plans have changed. (Can|Could) you extend booking {reference}?
      - Is it possible to extend my rental and return the car to {dropoff_city}?
    slots: [reference, return_date, "dropoff_city?"]
    offer: ["I can extend it to {return_date} at {price} a day. Shall I do that?"]
    questions: [total, mileage, hours, address]
    done: ["Your hire now runs until {return_date}. Anything else?"]
  cancel_booking:
    weight: 12
    open:
      - (Hi, |)I('d like| want| need| have) to cancel (my|a) (booking|reservation|car hire).
      - (Please cancel|Can you cancel) (booking|reservation) {reference}.
      - (Our trip is off|My flight was cancelled|I'm unwell), so I need to cancel the car( in {pickup_city}|).
      - How do I cancel the {car_type} I booked?
    slots: [reference, name]
    offer: ["I've found it. Do you want me to cancel it now?"]
    questions: [fee, deposit]
    done: ["That's cancelled, and the refund takes three to five days. Anything else?"]
  add_extra:
    weight: 10
    open:
      - (Can|Could) (I|you) add a {extra} to my (booking|reservation)?
      - I forgot to (add|ask for) a {extra}( when I booked|).
      - I'd like to add (some extras|something) to booking {reference}.
      - I want to add {cover} insurance and a {extra} to my booking.
    slots: [reference, extra, "cover?"]
    done: ["I've added the {extra}. It will be in the car when you collect it. Anything else?"]
  report_problem:
    weight: 10
    open:
      - (Help, |)(the|my) (hire|rental) car has a {problem}.
      - I (need|want) to report a (problem with the car|{problem}).
      - Something is wrong with the {car_type} I hired.
      - I've (broken down|had to pull over) with a {problem}.
    slots: [problem, reference, phone]
    done: ["Roadside assistance will call you within (ten|twenty) minutes. Is there anything else?"]

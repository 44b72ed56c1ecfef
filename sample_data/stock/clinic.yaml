# Model-written phrasings for a health clinic's appointment desk.
values:
  specialist: [GP = general practitioner = GP, physiotherapist = physio, dentist, nurse = practice nurse, dermatologist = skin specialist,
    optician = optometrist, dietitian = dietician, podiatrist = chiropodist, counsellor, midwife]
  symptom: [back pain = backache, sore throat, cough = chesty cough, headache = migraine, rash = skin rash, toothache = tooth pain,
    fever = high temperature, knee pain, earache = ear pain, stomach ache = tummy ache, swollen ankle, stiff neck]
  duration: ["(two|three|four|five) days", "(two|three|six) weeks", "(2|3|4|10) days", a week, "(two|three) months", a fortnight]
  branch: [Riverside, Northgate, Castle Hill, Westfield, Old Town, Kingsmead, Harbour View]
  visit: [in person = face to face, video call = video, phone call = telephone call, home visit]
  medication: [ibuprofen, metformin, amoxicillin, omeprazole, salbutamol, sertraline, atorvastatin, levothyroxine,
    cetirizine, naproxen, ramipril, insulin]
  dose: ["(10|20|50|100)(mg| mg)", "(200|250|400|500)(mg| mg)", "(5|25|40) milligrams"]
  pharmacy: [Hartley's, Greenleaf, Medway, Corner Chemist, Wellspring, Parkside]
  test: [blood test = bloods, X-ray = xray = x-ray, urine test, MRI scan = MRI, ultrasound = ultrasound scan, allergy test, ECG,
    cholesterol test]
  vaccine: [flu = influenza, covid = covid-19, tetanus, shingles, hepatitis B = hep B, typhoid, measles = MMR, yellow fever]
  insurer: [Northstar Health, Evergreen, Bluebell Mutual, Meridian, Oakline]
  patient_number: ["P#######"]
  birth_date: ["{ordinal} {month} 19(6|7|8|9)#", "(03|11|17|24|28)/(01|04|06|09|12)/19(5|7|8|9)#", "{month} {ordinal} 19(5|6|8|9)#"]
  address: ["(3|8|14|27|52|106) (Alder|Quarry|Linden|Foundry|Heron|Tanner) (Road|Lane|Close|Street|Avenue)"]

slots:
  specialist:
    type: specialist
    ask: ["(Which|What) (kind|type) of specialist (do you need|would you like to see)?", "Which specialist is it with?"]
    answer: ["(A|The) {specialist}(, please|, I think|).", "I('d like| need| was told) to see a {specialist}.",
      "A {specialist}, at {branch} if possible.", "Probably the {specialist}, it's about my {symptom}."]
  symptom:
    type: symptom
    ask: ["What (symptoms do you have|are your symptoms)?", "(Can|Could) you (describe|tell me) your (main symptom|symptoms)?"]
    answer: ["I('ve got| have) a (bad |terrible |){symptom}.", "(Mostly|Mainly|Just) a {symptom}.", "I've had a {symptom} for {duration}.",
      "It's a {symptom} that (won't go away|keeps coming back|is worse at night).", "I woke up with a {symptom}."]
  duration:
    type: duration
    ask: ["How long have you had (it|that)?", "How long has it been going on?"]
    answer: ["(For|About|Nearly|At least|Roughly) {duration}( now|).", "It's been {duration}(, maybe longer|)."]
  date:
    type: date
    ask: ["(What|Which) (day|date) (would suit you|would you like|works for you)?", "What date would you like the appointment?"]
    answer: ["(On |){date}(, please| if possible| would be best).", "(Is there anything|Do you have anything) on {date}?",
      "I'm (free|off work) on {date}.", "{date} at {time}(, if you can|).", "(Tomorrow|Today) is no good, but I can do {date}."]
  time:
    type: time
    ask: ["What time (would suit you|would you like|is best)?", "And at what time?"]
    answer: ["(At|Around|After|About) {time}(, please|).", "{time} (would be good|works for me|if it's free).", "(Could|Can) I come at {time}?",
      "I (do the school run|have a meeting) first, so {time}."]
  current_date:
    type: date
    ask: ["What date is your (current|existing) appointment?", "When is the current appointment?"]
    answer: ["It's (currently |booked |)(on|for) {current_date}.", "At the moment it's {current_date}.", "I'm down for {current_date}(, I believe|)."]
  branch:
    type: branch
    ask: ["Which (branch|of our branches) (would you like|is nearest to you|do you prefer)?", "At which branch?"]
    answer: ["(The |At the ){branch} (branch|clinic)(, please|).", "{branch} is (closest|nearest|easiest for me).", "I (usually|normally) go to {branch}."]
  visit:
    type: visit
    ask: ["What type of appointment would you (like|prefer)?", "Which appointment type suits you best?"]
    answer: ["{visit}(, please| is fine| would be easier).", "I'd prefer {visit}(, if that's OK|).", "(Can we do|Let's do) {visit}."]
  medication:
    type: medication
    ask: ["(Which|What) medication (do you need|is it for)?", "What's the name of the medication?"]
    answer: ["(It's|It's for|My|I take) {medication}.", "{medication}, {dose}.", "The {medication} (I had last time|that the doctor gave me)."]
  dose:
    type: dose
    ask: ["What dose (do you take|are you on)?", "And the dose?"]
    answer: ["{dose} (once|twice) a day.", "(I take|I'm on|The box says) {dose}.", "It's {dose}(, I think|)."]
  pharmacy:
    type: pharmacy
    ask: ["Which pharmacy (shall|should) (I|we) send it to?", "Which pharmacy do you use?"]
    answer: ["(Send it to|I use|I collect from) {pharmacy}(, please|).", "{pharmacy} pharmacy(, as usual|, please|)."]
  test:
    type: test
    ask: ["(Which|What) test (was it|did you have)?", "What kind of test was it?"]
    answer: ["(It was|I had) a {test}.", "The {test}(, at {branch}|).", "A {test} that the {specialist} ordered."]
  vaccine:
    type: vaccine
    ask: ["Which (vaccine|vaccination) (do you need|would you like)?"]
    answer: ["(The |){vaccine} (vaccine|jab)(, please|).", "(I need|I'm due|It's for) {vaccine}.", "Just {vaccine}( for now|)."]
  insurer:
    type: insurer
    ask: ["(Who|Which company) is your insurer?", "Which insurer are you with?"]
    answer: ["I'm (with|insured with|covered by) {insurer}( through work|).", "My insurer is {insurer}.", "It's {insurer}."]
  patient_number:
    type: patient_number
    ask: ["(What's|Can I have|Could you give me) your patient number?", "Do you have your patient number to hand?"]
    answer: ["(It's|My patient number is) {patient_number}.", "(The letter|My card) says {patient_number}.", "(Yes|One second), {patient_number}."]
  birth_date:
    type: birth_date
    ask: ["(What's|Can I have|Could you confirm) your date of birth?", "And your date of birth(, please|)?"]
    answer: ["(It's|My date of birth is) {birth_date}.", "I was born on {birth_date}."]
  address:
    type: address
    ask: ["What's your (home |new |)address?", "Could I have the first line of your address?"]
    answer: ["(I live at|It's|My address is|We've moved to) {address}."]

welcome:
  - (Hello|Good morning|Good afternoon), (this is|you've reached) Larkfield Clinic. How can I help( you| today|)?
  - Larkfield Clinic appointments, {agent_name} speaking. What can I do for you?

questions:
  fee:
    user: ["(What's|How much is) the (consultation |)fee?", "(Can|Could) you tell me the fee?", "Is there a fee( for that|)?"]
    agent: ["The fee is £(35|45|60), unless your insurer covers it. Shall I go ahead?"]
  parking:
    user: ["(Is there|Do you have) (any |free |)parking( there|)?", "What's the parking like?"]
    agent: ["There's a free car park behind the building. Shall I confirm?"]
  hours:
    user: ["What are (the|your) opening hours?", "Could you tell me the opening hours( there|)?"]
    agent: ["We're open 8am to (6|7)pm, Monday to Saturday. Shall I go ahead?"]
  directions:
    user: ["(Can|Could) you (give|send) me directions?", "I'll need directions, (I've not been before|I'm new to the area)."]
    agent: ["It's (five|ten) minutes from the station, and I'll text you a map. Shall I confirm?"]
  wait:
    user: ["(What's|How long is) the waiting time( at the moment|)?", "Can you tell me the (usual |)waiting time?"]
    agent: ["We rarely run more than (ten|fifteen) minutes late. Is that all right?"]

intents:
  book_appointment:
    weight: 36
    open:
      - (Hi, |Hello, |)I('d like| want| need) to (book|make) an appointment(, please|).
      - (Can|Could) I (book|make|get) an appointment with (a|the) {specialist}( on {date}|)?
      - I need to see a {specialist} about (a|my) {symptom}.
      - I've had a {symptom} for {duration} and (would like|need) an appointment.
      - (Are there any|Do you have any) appointments at {branch} on {date}?
      - I'd like to (book|schedule) an appointment for {date} at {time}.
      - My (son|daughter|mother|husband) has a {symptom}. Can (we|I) book an appointment?
      - (Please book|Can you book) me in with the {specialist} at {branch}.
    slots: [symptom, "duration?", specialist, branch, date, time, "visit?"]
    offer: ["The {specialist} is free at {branch}, {date} at {time}. (Shall I book it|Would you like that)?"]
    change: ["(Actually|Sorry), (can|could) we make it {time}( instead|)?", "Oh wait, I'm (working|away) then. How about {date}?",
      "Could I go to {branch} instead?"]
    questions: [fee, parking, directions, wait]
    may_decline: 0.08
    then: [name, "birth_date?", "phone?", "insurer?"]
    done: ["(You're booked in|That's booked) for {date} at {time}. (Anything else|Can I help with anything else)?"]
  move_appointment:
    weight: 13
    open:
      - I('d like| want| need) to (move|reschedule|change) my appointment(, please|).
      - (Can|Could) I (move|reschedule) my appointment from {current_date} to {date}?
      - Something has come up. (Can|Could) you (move|reschedule) my {specialist} appointment( to {date}|)?
      - I can't make {current_date} any more, can we reschedule?
    slots: [patient_number, current_date, date, time]
    offer: ["I can move it to {date} at {time}. Shall I do that?"]
    change: ["(Actually|Sorry), {time} would be better."]
    questions: [wait, parking, hours]
    done: ["That's moved, and you'll get a text to confirm. Anything else?"]
  cancel_appointment:
    weight: 10
    open:
      - (Hi, |)I('d like| want| need| have) to cancel (my|an) appointment( with the {specialist}|).
      - (Please cancel|Can you cancel) my appointment on {current_date}.
      - My {symptom} has cleared up, so I'd like to cancel.
    slots: [name, "birth_date?", current_date]
    done: ["That's cancelled. Thank you for letting us know. Anything else?"]
  repeat_prescription:
    weight: 16
    open:
      - I('d like| need) (to order |)a repeat prescription( for {medication}|, please).
      - I'm (running out of|nearly out of|low on) {medication}. Can I get a (refill|new prescription)?
      - (Can|Could) you (renew|refill) my {medication} prescription( and send it to {pharmacy}|)?
      - I need (a refill of|another prescription for) {medication} {dose}.
    slots: [medication, dose, pharmacy, patient_number]
    offer: ["It can be ready at {pharmacy} in two working days. Shall I order it?"]
    questions: [fee, hours]
    done: ["Your {medication} is ordered. Anything else?"]
  test_results:
    weight: 10
    open:
      - (Are|Have you got) my (test|{test}) results( back| yet|)?
      - I'm (calling|writing|asking) about the results of my {test}.
      - I had a {test} at {branch} and haven't had the results.
      - (Can|Could) I get my test results(, please|)?
    slots: [test, "patient_number?", birth_date, "email?"]
    done: ["The results are back, and a doctor will (call|write to) you today. Anything else?",
      "They aren't back yet, but I'll chase the lab. Anything else?"]
  book_vaccination:
    weight: 10
    open:
      - I('d like| need| want) to (get|have) (a|the|my) {vaccine} (vaccine|jab|vaccination).
      - (Do you do|Can I get) {vaccine} (vaccinations|jabs)( at {branch}|)?
      - I'm (travelling soon|starting a new job) and need a vaccination.
    slots: [vaccine, branch, date, "time?"]
    offer: ["The nurse can do that at {branch} on {date}. Shall I put you down?"]
    questions: [fee, parking, hours, directions]
    then: [name, "phone?"]
    done: ["You're on the list for the {vaccine} vaccine. Anything else?"]
  register:
    weight: 6
    open:
      - I('d like| want) to register (as a new patient|with the clinic|at {branch}).
      - I've just moved (here|to the area). How do I register?
      - Are you (taking|registering) new patients( at {branch}|)?
    slots: [name, birth_date, address, "phone?", "email?", insurer]
    done: ["You're registered, and your patient number is {patient_number}. Anything else?"]

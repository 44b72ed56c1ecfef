style: typed
values:
  instrument: [piano, violin, cello, clarinet, drums, bass guitar, French horn, viola]
  grade: [Grade 1, Grade 3, Grade 5, Grade 8, beginner]
  board: [ABRSM, Trinity, Rockschool]
  length: [30 minutes, 45 minutes, one hour]
  day: [Monday, Tuesday, Wednesday, Thursday, Saturday]
script:
  - user:
      - "Dear Sir or Madam,\n\nI would like to enrol my daughter {other_first} ({birth}) for {instrument} lessons.\n\nYours faithfully,\n{name}"
      - "Hello {agent},\nDo you have any spaces for {instrument} on a {day}?\nBest,\n{first}"
      - "Hi, {other_first} is poorly and will miss {instrument} this week. Could we rearrange? {first}"
      - "Good afternoon. Please could you enter {other}, b. {birth}, for {grade} {instrument}. Many thanks, {name}, {phone}"
      - "Hello,\nThe parent portal rejects my details ({username}, {password}). Could you reset them?\n{name}\nSent from my iPhone"
      - "We wish to give notice at the end of this term.\n\n{name}\n{house}\n{village}\n{postcode}"
      - "Please send the invoice again, I cannot find it. Regards, {first}"
      - "I would like to book {instrument} lessons for myself."
  - chance: 0.8
    agent: ["Dear {first},\n\nThank you for writing. What level has the pupil reached?\n\nKind regards,\n{agent}", "Hello {first}, what standard are they at the moment? {agent}"]
    user: ["{grade}", "{other_first} passed {grade} with {board} last spring.", "About {grade}, I believe.\n{first}"]
  - chance: 0.6
    agent: ["Dear Mr {last}, how long a lesson would you like?", "Which lesson length would you prefer?"]
    user: ["{length} please", "I think {length} is enough for {other_first}.", "{length}, on a {day} if possible"]
  - chance: 0.5
    agent: ["For the register we need the pupil's details.", "Could you let us have the particulars for the entry form?"]
    user: ["{other}, {birth}", "{other_first}, who turned up in this world on {birth}", "{other}\n{birth}\n{street}"]
  - chance: 0.35
    agent: ["Who else may collect them, and what collection word will they give?", "Please choose a word that whoever picks up must tell us."]
    user: ["{word}", "Her gran, {other}. We'll use {word}.", "Let's go with {word}."]
  - chance: 0.3
    agent: ["Where should we post the certificate?"]
    user: ["{house}, {village}", "To {house} please.", "{street}, {postcode}"]
  - chance: 0.2
    agent: ["How would you like to settle the fees?"]
    user: ["By card: {card}, exp {expiry}", "Direct debit from {iban}", "Bank transfer"]
  - agent: ["Thank you {first}, that is all arranged.\n\n{agent}\nSchool Office", "Many thanks. We look forward to seeing {other_first}."]
    user: ["Thank you, {agent}.", "Wonderful, thanks.\n{first} x", "Much obliged."]

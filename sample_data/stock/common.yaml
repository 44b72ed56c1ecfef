# Model-written phrasings that both samples share. "a = b" lists synonyms and "#" is a random digit.
# Phone numbers are in the range that the UK reserves for fiction; e-mail domains are reserved too.
values:
  first_name: [Amara, Tom, Priya, Callum, Ines, Marek, Fatima, Owen, Hannah, Kwame, Lucy, Dev, Rosa, Ewan, Mei,
    Jacob, Niamh, Tariq, Ellen, Stefan, Grace, Hugo, Zainab, Peter, Chloe, Anders, Bethan, Samuel, Yuki, Martin]
  surname: [Okafor, Whitlock, Nair, Brennan, Carvalho, Nowak, Haddad, Pryce, Lindqvist, Mensah, Ashworth, Kapoor,
    Delgado, Sinclair, Zhang, Fairley, Doherty, Rahman, Marsh, Petrov, Holloway, Dubois, Osei, Garner, Tanaka, Reid]
  full_name: ["{first_name} {surname}"]
  phone: ["07700 900###", "07700900###", "+44 7700 900###", "020 7946 0###"]
  email: ["{first_name}.{surname}@example.(com|org|net)", "{first_name}##@example.(com|org|net)",
    "{surname}_{first_name}@example.com"]
  weekday: [Friday, Monday, Saturday, Thursday, Tuesday, Wednesday]
  month: [June, July, May, August, April, September, March, October]
  ordinal: [3rd, 12th, 21st, 5th, 14th, 28th, 9th, 17th, 2nd, 23rd, 1st, 30th, 7th, 19th, 11th, 26th]
  date: ["{weekday}", "{month} {ordinal}", "the {ordinal} of {month}", "next {weekday}", "the {ordinal}",
    "{weekday} the {ordinal}", "{ordinal} {month}", "this {weekday}"]
  time: ["(9|10|11|8)(am| am)", "(2|3|4|5|1)(pm| pm)", "(9|10|11):(15|30|45) am", "(2|3|4):(15|30|45) pm",
    "half past (nine|ten|two|three|four)", "(14|15|16|09|10):(00|30)", "(ten|eleven|two|three) o'clock", "noon = midday"]
  agent_name: [Sam, Alex, Robin, Jo, Charlie, Morgan]

slots:
  name:
    type: full_name
    ask: ["(Can|Could|May) I (take|have) your (full |)name(, please|)?", "What name (shall I put it under|is that under)?",
      "And your (full |)name(, please|)?"]
    answer: ["(It's|It is|My name is|I'm) {name}.", "(Sure|Yes|Of course), (it's |){name}.", "{name} is the name.",
      "(Put it|It's) under {name}(, please|).", "My name's {name} and my number is {phone}."]
  phone:
    type: phone
    ask: ["What's the best (phone|contact) number for you?", "(Can|Could) I (take|have) a (phone|mobile) number?",
      "And your phone number(, please|)?"]
    answer: ["(It's|My number is|My mobile is) {phone}.", "You can (reach|call|text) me on {phone}.",
      "{phone}, (any time is fine|but not before nine|that's my mobile).", "(Use|Try) {phone}(, please|)."]
  email:
    type: email
    ask: ["(What|Which) email address (shall|should) I send the confirmation to?", "(Can|Could) I (take|have) your email address?",
      "And your email(, please|)?"]
    answer: ["(It's|My email is|My email address is) {email}", "(Send it to|Please use|You can use) {email}",
      "{email} (please|is best|thanks)"]

greetings:
  user: ["(Hi|Hello|Hey)( there|)(!|.|)", "Good (morning|afternoon|evening).", "(Hello|Hi), is anyone there?",
    "Hi, am I talking to a real person?", "Morning!", "Hello, I hope you can help me."]
  agent: ["(Hello|Hi)! You're through to {agent_name}. (How can I help|What can I do for you)( today|)?"]
changed:
  - (No problem|Of course|Sure|Not to worry), I've (changed|updated) that. (Shall I go ahead|Is everything else right)?
  - That's (fine|possible) too. (Shall I confirm it|Would you like to go ahead)?
agree:
  - (Yes|Yeah|Yep|OK|Okay)(, please|, go ahead|, that's fine|, that works|, let's do that|).
  - (That sounds|Sounds|That's) (good|great|fine|perfect)(, thanks|, go ahead| to me|).
  - (Great|Perfect|Lovely|Brilliant), (please go ahead|I'll take it|let's do it).
  - Go on then.
declining:
  user: ["(Thanks|OK|Right), I'll (think about it|have a think|get back to you).", "(No thanks|Not yet), I (was only checking|need to ask my partner first).",
    "Let me check my diary and come back to you.", "Hmm, I'll leave it for now(, thanks|)."]
  agent: ["(No problem|Of course). (Get in touch whenever you're ready|We're here if you need us)."]
small_talk:
  - {user: ["That was (much |)(easier|quicker) than I expected.", "You've been (really|very|so) helpful."],
     agent: ["That's kind of you to say!", "Glad to hear it!"]}
  - {user: ["Sorry for the slow replies, (the dog wants to go out|I'm on the bus|the kids are shouting)."],
     agent: ["No rush at all.", "Not a problem, take your time."]}
  - {user: ["(Hope you're having a good day|Hope it's not too busy there|Is it raining where you are too)?"],
     agent: ["Can't complain, thank you for asking!"]}
  - {user: ["I tried (the website|your app) first but it kept (freezing|logging me out)."],
     agent: ["Sorry about that, I'll pass it on."]}
farewells:
  user: ["(Thanks|Thank you|Many thanks|Cheers)(, bye|, goodbye| very much| for your help|)(.|!)",
    "(No|Nope), that's (all|everything|it)(, thanks| for today|).", "(Great|Perfect|Lovely), (thanks|thank you)( a lot| so much|).",
    "That's all I needed. (Bye|Have a nice day)!", "Nothing else, (thanks|cheers)."]
  agent: ["You're welcome. (Goodbye|Have a good day|Take care)!", "(My pleasure|Happy to help). (Bye for now|Goodbye)!"]

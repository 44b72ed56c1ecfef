style: plain
values:
  plan: [Simplicity, Heritage, Rowan, Windsor, Woodland, Direct Cremation]
  coffin: [Balmoral Oak, Somerset Willow, Henley, Cambridge Veneer, Seagrass, Kendal Wool]
  venue: [Mortlake, Golders Green, Chilterns, West Herts, Easthampstead Park]
  music: [Abide With Me, Nimrod, Danny Boy, Ave Maria, Moon River, Jerusalem]
script:
  - user:
      - "Dear Sir or Madam,\n\nMy father, {other}, died at home on Sunday night. We have never had to do this before and I would be grateful if somebody could tell me what happens next.\n\nYours faithfully,\n{name}"
      - "Good morning,\n\nGoing through my aunt's bureau I found papers for a {plan} plan, number {reference}. She lived at {house} until she went into care. Could you tell me if it is still valid?\n\nKind regards\n{first}"
      - "Hello,\n\nCould you send a price list, please? We are thinking of {plan}, with a short service at {venue}. Nothing is imminent but we would like to be prepared.\n\n{first} and {other_first} {last}"
      - "Dear {agent},\n\nThank you for Thursday. Half of {village} seemed to turn out and it was just as we hoped. When might the ashes be ready to collect?\n\nWarmly,\n{first}"
      - "Hi,\n\nThe invoice shows the {coffin}, which is not what we chose. {other_first} was with me and remembers it the same way. Please look into it.\n\n{name}\n{phone}\nSent from my iPhone"
      - "To whom it may concern\n\nI wish to pay for my own funeral in advance so the children are spared it. I was born on {birth} and am in fair health. What would the instalments be?\n\n{name} (Mrs)\n{street}\n{village}\n{postcode}"
      - "Hello,\n\nI cannot get into the tribute page. I have been following {link} and typing {password} as your letter said, but it just goes round in circles.\n\nThanks,\n{first}"
      - "Good afternoon,\n\nIs it too late to change the music to {music}?\n\nWith thanks"
  - agent:
      - "Dear {first},\n\nThank you for writing to us. Please let me have the full name and date of birth of the person the arrangements are for.\n\nKind regards,\n{agent}"
      - "Dear Mr {last},\n\nOf course we will help. Whose name should I look under in our records?\n\n{agent}\nFuneral Arranger"
      - "Thank you for your message. So that I open the right file, could you confirm who this concerns?"
    user:
      - "It is {other}, born {birth}. Everyone knew her as {other_first}."
      - "{other} ({birth}), late of {street}.\n\nRegards,\n{first}"
      - "Dear {agent},\n\nThe file is in my own name, {name}, though older papers may say {maiden}.\n\nBest wishes"
      - "{other_first} {last}, née {maiden}. I am the eldest and the executor."
      - "Your letter quotes {reference}, if that helps. The family name is {last}."
  - chance: 0.55
    agent:
      - "Thank you. Who should we record as next of kin, and how may we reach them?"
      - "We also need one family contact for the crematorium forms.\n\n{agent}"
    user:
      - "That would be my sister {other_first}. She is on {phone}, but teaches, so after four is best."
      - "Me, I suppose. {name}, {house}, {village}, {postcode}."
      - "Please go through {other} at {email}, as I am finding the telephone difficult just now.\n\n{first}"
      - "We have not agreed that yet. I will come back to you."
  - chance: 0.6
    agent:
      - "Have the family had any thoughts about the coffin? Many choose the {coffin}."
      - "When you feel ready, please let me know which coffin you would prefer. There is no hurry, {first}."
    user:
      - "The {coffin}, please."
      - "We talked it over last night and {other_first} feels strongly about the {coffin}, so let us go with that.\n\nBest,\n{first}"
      - "Is the {coffin} included in {plan}, or would it be extra?"
      - "Something plain. He could not abide fuss."
  - chance: 0.5
    agent: ["Which crematorium would suit, and is there any music you would like?", "{venue} can offer us late morning. What should be played as we go in?"]
    user:
      - "{venue}, and {music} to go in."
      - "{music}, please. Our neighbour {other} has offered to play it if there is an organ."
      - "{music}. Could the hearse go by way of {house} first? They had forty years there.\n\nThank you,\n{first}"
      - "We would prefer {venue}, as the parking is easier."
  - chance: 0.35
    agent:
      - "Before we release ashes or discuss a plan we ask for the word agreed with the family. Would you let me have it?"
      - "The webcast is private. Please choose a password for those watching from abroad."
    user:
      - "{word}\n\nRegards,\n{first}"
      - "We settled on {word}, which will mean something to the grandchildren."
      - "I have \"{password}\" written in my diary."
      - "{pet}, after the old spaniel."
  - chance: 0.4
    agent:
      - "There is a small balance to settle on {reference}. Do telephone the office, or tell me how you would like to deal with it."
      - "It appears we owe the estate a refund. Where should it be sent?"
    user:
      - "Please use my Visa, {card}, expiry {expiry}. I know one is not supposed to e-mail these things.\n\n{name}"
      - "The executors' account is {iban}, held by {other} and myself."
      - "By cheque, please, care of {street}, {postcode}."
      - "The solicitor will deal with it once probate is through."
  - agent:
      - "Dear {first},\n\nThat is all in hand. You can check the details at {link} whenever you wish.\n\nWith sympathy,\n{agent}"
      - "I have made a note and will post copies to {house} today. Please give my regards to {other_first}.\n\nYours sincerely,\n{agent}"
      - "Thank you. I will ring you on {phone} tomorrow to go through it."
      - "Everything is noted. Our line is answered day and night should you need us."
    user:
      - "Thank you, {agent}. You have made this much easier.\n\n{first} x"
      - "Received with thanks.\n\n--\n{name} | Practice Manager\n{email} | {phone}"
      - "Much appreciated.\n\nThe {last} family"
      - "Many thanks for your kindness."

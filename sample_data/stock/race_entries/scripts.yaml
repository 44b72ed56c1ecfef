# Model-written. A script is a list of moves: the name of another script, `ask` for a slot that is still open, a turn of
# the `agent` or the `user`, `one_of` some scripts by weight, or `end`. An agent's first phrasing is the stock line.
nothing: []

welcome:
  - agent: |
      Welcome to Fellgate Races, you're chatting with {agent_name}. How can I help today?
      Hi, {agent_name} here at Fellgate Races. What can I do for you?
      Hello! Sorry about the wait, it's race week and we're flat out. How can I help?
      Hi there, you're through to {agent_name}. What's up?
hello_first:
  - user: |
      hi
      Hello?
      Good morning
      is this a real person or a bot
      Hi, hoping someone can help
      evening, anyone there?
  - welcome

verify:
  - ask: entry_reference
    or: {nothing: 7, no_reference: 3}
  - one_of: {nothing: 5, hold: 4}
no_reference:
  - user: |
      I can't find it anywhere, sorry
      I don't have it, I think I deleted that email
      No idea. I'm at work and can't get at my own inbox
      I don't think I ever got one?
      not got it on me
      (Sorry, |)I don't have it
      I (can't find|don't know) it(, sorry|)
      no idea, sorry
      I can't remember it
      It was a present so the confirmation went to someone else, I haven't got it
      I entered months ago and my inbox has 14,000 unread emails. I can't find it
      Ugh, it's on my laptop at home and I'm on the train, so I don't have it
      I've searched for FR and all I get is emails from Fred. Don't have it
      Sorry, I don't know it. New phone and everything's gone
      can't find the confirmation, is there another way
  - ask: email
  - ask: birth_date
  - one_of: {found: 7, not_found: 2}
found:
  - agent: |
      Thank you, I have found your entry.
      Got you, thanks {first_name}
      There you are. I've got the entry up now
not_found:
  - agent: |
      I'm sorry, those details don't match our records, so I can't discuss or change this entry.
      Hmm, that doesn't match what I have, and I'm afraid I can't make changes unless I can verify you.
      Sorry, I can't verify you with those details so I'm not able to go any further with the entry.
  - one_of: {gives_up: 3, wants_a_person: 2}
  - end
gives_up:
  - user: |
      ok I'll have another look for the email tonight
      Oh. My partner might have booked it for me actually, I'll ask
      Well that's annoying but fine. I'll come back when I've found it
      ok, I'll (check|look again)
      right. I'll try again later then
  - goodbye
wants_a_person:
  - user: |
      This is ridiculous. Can I speak to a manager please
      I'd like to talk to someone more senior about this
      (Can I|I want to) (speak|talk) to (a manager|your supervisor)
      No. Get me a manager
      no, not good enough. put me through to a supervisor
      Is there a manager I can speak to? I'm not having a go at you but this isn't right
      I want this escalated to someone who can actually do something
  - agent: |
      I understand. I am transferring you to my team leader now, please stay in the chat.
      Of course. I'll pass you over to my supervisor, who'll be able to see everything we've said.
      OK, I'm handing this chat to our team leader. It may take a few minutes for her to join.
  - end
hold:
  - agent: |
      Thank you. Please bear with me while I check that.
      One moment, just looking now
      Give me two minutes, the system's being slow today
      Thanks {first_name}, bear with me a sec
  - one_of: {nothing: 5, waits: 2}
waits:
  - user: |
      ok
      no rush
      Sure, thanks
      still there?
      No problem, I'm on my lunch

agrees:
  - user: |
      Yes please
      yes that's fine, go ahead
      Yeah go on then
      That works for me, thank you
      ok yes
      Yes, do it before I change my mind
      Fine by me
      (Yes|Yeah|OK|Sure), (please do|go ahead|that's fine)
      Yes, I suppose that's the best I'm going to get
      yes please, and can I have that in an email so I've got a record
      Go on then, it's better than nothing
      Yes that's fine, I was expecting worse to be honest
      yep
declines:
  - user: |
      No thanks, I'll leave it as it is for now
      Hmm, no. Let me think about it
      no, I didn't realise it would cost that. I'll leave it
      No, not for now
      No(, leave it| thanks)
  - agent: |
      No problem, I have left your entry as it is.
      That's fine, nothing's been changed. You know where we are
  - close
  - end

close:
  - one_of: {anything_else: 6, thanks: 3, nothing: 1}
anything_else:
  - agent: |
      Is there anything else I can help you with today?
      Anything else I can do for you?
      Was there anything else while you're here?
  - one_of: {nothing_more: 12, also_parking: 1, also_shirt: 1}
nothing_more:
  - user: |
      No that's everything, thanks
      nope all good
      That's all, thank you so much for your help
      No thanks. Unless you can do something about the weather forecast
      no ta
      Not unless you can run it for me! Thanks
      No, that was it. Much quicker than email
      No (thanks|thank you)
      (no|nope), that's (it|all|everything)(, thanks|)
      No, all sorted (thanks|now|cheers)
      No, I'd better get back to work before someone notices. Thanks
      That's the lot. Please pass on that the marshals last year were wonderful
      no that's it, sorry for being grumpy earlier, it's been a week
      Don't think so. I'll no doubt remember something the second I close this
      No, you've been really helpful, I was dreading this
      No thanks, though it'd be nice if we could do this ourselves on the website
      All good. Just the small matter of the training now
      nothing else, have a good evening and hope race week isn't too mad
      think that's it, cheers
      Nothing else, thanks {agent_name}
  - goodbye
thanks:
  - user: |
      Brilliant, thank you
      thanks so much, that's a weight off
      ok thanks
      Great, cheers for your help
      You're a star, thanks
      Thank you, much appreciated.
      lovely ta
      (Thanks|Thank you)( very much| a lot|)(!|)
      (Perfect|Great|OK|Super), (thanks|thank you)
      Thanks, I can stop lying awake about it now
      Oh that was painless. Thank you, I should have asked weeks ago
      Cheers. I'll let the rest of the club know as a few were wondering
      OK, thanks for explaining, the website really doesn't make that clear
      Thank you so much, and sorry for all the typos, I'm on a bus
  - goodbye
goodbye:
  - agent: |
      Thanks for contacting Fellgate Races. Have a good day!
      You're welcome, take care
      No problem at all. Bye for now!
      Take care {first_name}, bye
also_parking:
  - user: |
      Actually yes, where's the best place to park on the day?
      oh one more thing, is there parking near the start
      (Also|Oh and) where's the parking?
      While I've got you, do I need to book parking?
  - parking
also_shirt:
  - user: |
      Yes actually, could I change my t-shirt size as well?
      Also, (wrong|need another) shirt size
      Can I change my (shirt|tshirt)?
      oh and I think I picked the wrong size shirt, can you change that too
  - new_shirt

change_distance:
  - verify
  - ask: new_distance
  - one_of: {distance_free: 5, distance_full: 1}
  - close
distance_free:
  - agent: |
      There is space in the {new_distance}. Changing distance costs £5, plus any difference in price. Shall I go ahead?
      Good news, the {new_distance} still has places. It's a £5 admin fee to switch, is that OK?
      I can move you to the {new_distance} for a £5 fee. We don't refund the difference if it's cheaper, I'm afraid. Want me to do that?
  - one_of: {agrees: 7, declines: 1}
  - agent: |
      I have moved your entry to the {new_distance}. A new confirmation email is on its way.
      All done, you're now in the {new_distance}. If your old number has already come just bin it, we'll send a new one
      That's changed for you. You'll get an email confirming the {new_distance} in a few minutes
distance_full:
  - agent: |
      I'm sorry, the {new_distance} is full. Would you like me to add you to the waiting list?
      Ah, the {new_distance} sold out last week. I can put you on the waiting list if you like?
  - agrees
  - agent: |
      You are on the waiting list. We will email you if a place comes up.
      Done, you're on the waiting list. People usually drop out in the last fortnight so don't lose hope

defer_entry:
  - one_of: {sympathy: 2, nothing: 1}
  - verify
  - ask: injury
  - agent: |
      Do you have a note from a doctor or physio?
      Have you got a medical note of any kind? A photo of a letter is fine
      Could you get a doctor's or physio's note for us?
  - one_of: {has_note: 3, has_no_note: 2}
  - deferred
  - close
sympathy:
  - agent: |
      I'm sorry to hear that you can't run.
      Oh no, and after all that training. Sorry to hear it
      Sorry you won't be with us this year!
has_note:
  - user: |
      Yes I've got a letter from the hospital, I can send a photo
      yep, physio wrote one yesterday
      Yes(, I do| I have|)
      Yes, I have one from my GP
      I do, yes. It's a bit crumpled
has_no_note:
  - user: |
      No, I can't get a GP appointment for love nor money
      no I haven't got one
      No(, sorry|, I don't|)
      No, they wanted £30 to write it
  - agent: |
      Without a medical note there is a £10 fee to defer. Shall I go ahead?
      That's OK, I can still defer it but it would be £10 without a note. Is that alright?
  - one_of: {agrees: 6, declines: 1}
deferred:
  - agent: |
      I have deferred your entry to next year. You will get a code by email when entries open.
      That's deferred for you. Look out for an email in the autumn with a code to claim next year's place
      Your place is rolled over to next year. Rest up and we'll see you then!

refund:
  - verify
  - one_of: {in_time: 4, too_late: 5}
  - close
in_time:
  - agent: |
      As the race is more than 30 days away, I can cancel your entry and refund it, less the booking fee. Shall I go ahead?
      You're still inside the refund window so you'd get everything back except the £2.50 booking fee. Do you want me to cancel it?
  - agrees
  - ask: payment_method
  - refunded
refunded:
  - agent: |
      I have issued the refund. It will reach your {payment_method} within 5 to 10 working days.
      Refund's gone through at our end, it normally takes about a week to show
      That's been refunded to your {payment_method}. Give it up to 10 working days
too_late:
  - agent: |
      I'm sorry, but we can't give refunds within 30 days of the race.
      Unfortunately we're past the refund deadline, so I can't refund this one. The medals and road closures are already paid for by now.
      I'm afraid I'm not able to refund it this close to race day, it's in the terms you accepted when entering.
  - one_of: {protests: 2, nothing: 1}
  - agent: |
      I can offer to move your entry to next year instead. Would you like that?
      What I could do is defer you to next year so the money isn't wasted. Any good?
  - one_of: {takes_deferral: 3, wants_a_person: 2}
protests:
  - user: |
      Seriously? It's sold out, you'll just sell my place to someone else and get paid twice
      That's really disappointing. I've done your races for six years
      nobody reads the terms though do they
      That's (not fair|a bit much|really poor)
      Wow ok. So I just lose {amount}
      I do think that's harsh given it's not my fault
takes_deferral:
  - agrees
  - deferred

transfer_entry:
  - verify
  - one_of: {transfer_open: 6, transfer_closed: 1}
  - close
transfer_open:
  - ask: runner_name
  - ask: runner_email
  - agent: |
      I have sent the transfer link. They have 48 hours to accept it and pay the £5 fee.
      Transfer link's on its way to them. Once they've filled in their details the place is theirs, and any money is between the two of you
      Sent! Tell them to check their junk folder, the transfer link only lasts two days
transfer_closed:
  - agent: |
      I'm sorry, transfers for this race have closed, so I can't change the runner. Please don't let anyone else wear your number, as our medics rely on it.
      Unfortunately I can't transfer it now, the numbers have been printed. And nobody else can run under your name, sorry, it's a safety thing.
  - one_of: {resigned: 2, wants_a_person: 1}
resigned:
  - user: |
      Ah that's a shame. ok
      fair enough, my own fault for leaving it

missing_pack:
  - verify
  - ask: address
  - one_of: {pack_on_its_way: 3, pack_lost: 5}
  - close
pack_on_its_way:
  - agent: |
      Your pack was posted two days ago and should arrive by Friday.
      I can see it went out in the last batch, second class, so it should be with you in a day or two
      It's on its way, it only left the mailing house on Monday. They go out in number order and you're near the end
  - one_of: {nothing: 1, what_if: 1}
what_if:
  - user: |
      and if it doesn't come in time?
      What if it doesn't?
      OK but what do I do if it's still not here by Saturday
      I'll believe it when I see it. What's plan B?
  - collect
pack_lost:
  - agent: |
      It looks as if your pack has been lost in the post. I'm sorry about that.
      That should have reached you ages ago, so I think we have to call it lost. Sorry!
      Ah, I see what's happened, the label was missing the house number and the pack's gone astray. Apologies
  - one_of: {resend: 1, collect: 1}
resend:
  - agent: |
      I have cancelled that number and sent a replacement pack by first class post.
      I'll get a new pack in tonight's post, first class. If the old one does turn up don't use it, the chip won't work
collect:
  - agent: |
      You can collect a replacement number from the help desk from 7:30 on race morning. Please bring photo ID.
      Just come to the help desk in the race village with some ID and we'll give you a new number there and then. It's the big orange tent

wrong_result:
  - ask: event
  - ask: bib_number
  - ask: watch_time
  - hold
  - one_of: {result_mended: 3, to_timing: 2}
result_mended:
  - agent: |
      I have found you on the backup timing mat and corrected your result. The website will update within the hour.
      You're right, the finish camera agrees with you. I've corrected the result, and well run!
      Found the problem, it was a bad chip read. Your time's been amended and you can download a new certificate tonight
  - close
to_timing:
  - agent: |
      I can't correct this from here, so I am transferring you to our timing team.
      This one needs the finish video, which I can't see. I'll pass you over to the timing team now.
      I'm going to hand you over to our timing specialists, they have the raw chip data.
  - one_of: {waits: 1, nothing: 1}

change_shirt:
  - verify
  - new_shirt
new_shirt:
  - ask: new_shirt_size
  - one_of: {shirt_changed: 4, shirts_ordered: 1}
  - one_of: {thanks: 1, nothing: 1}
shirt_changed:
  - agent: |
      I have changed your T-shirt size to {new_shirt_size}.
      Done, you're down for a {new_shirt_size} shirt now
      Shirt size updated to {new_shirt_size}. You pick it up after the finish line
shirts_ordered:
  - agent: |
      I'm sorry, the shirts have been ordered, so I can't change the size. You can ask at the swap table after the race.
      Unfortunately I can't change sizes now that the order's gone to the printer, but there's a swap table at the finish and we usually have spares.

charged_twice:
  - verify
  - ask: amount
  - ask: payment_method
  - one_of: {paid_twice: 4, only_pending: 1, to_accounts: 1}
paid_twice:
  - agent: |
      I can see two payments for one entry. I'm sorry about that.
      Yes, there's a duplicate payment here, on the account ending ****. Our mistake, sorry
  - refunded
  - close
only_pending:
  - agent: |
      We have only received one payment. The other is a pending charge, which your bank will release within five days.
      Only one payment actually reached us, so the second should be a pending one that drops off by itself
  - one_of: {close: 2, wants_a_person: 1}
to_accounts:
  - ask: phone
  - agent: |
      I am transferring you to our accounts team, who will call you if the chat drops.
      I can't see the second payment from here so I'll pass you over to accounts.

change_wave:
  - verify
  - ask: target_time
  - ask: new_wave
  - agent: |
      I have changed your start wave to {new_wave}. Please collect a sticker for your number from the help desk.
      You're now starting in {new_wave}. Get to the pen 20 minutes early as it does fill up
      Wave changed to {new_wave}. For future reference you can always drop back a wave on the day without asking
  - close

parking:
  - ask: event
  - ask: town
  - agent: |
      Race parking is at the showground, ten minutes' walk from the start. It opens at 6:30 and costs £6, card only.
      From {town} I'd use the park and ride. Buses go every ten minutes, it has accessible bays and room for big vehicles, and you stay clear of the closures
      Best bet is the showground car park, just follow the yellow signs and ignore your satnav. Be in by 8 as that's when the roads shut
  - one_of: {nothing: 2, parking_question: 1}
  - thanks
parking_question:
  - user: |
      Do I have to book that?
      (Do I need|Need) to book?
      can I pay on the day or does it need booking
      And is there any need to reserve a space?
  - agent: |
      There is no need to book, you can pay on arrival.
      No booking needed, just tap your card at the gate

cannot_log_in:
  - ask: device
  - agent: |
      What email address do you log in with?
      Which email is the account under?
  - user: |
      {email}
      it's {email}
      Should be {email}, I've only got the one
  - agent: |
      I have unlocked your account and sent a new password reset link. Could you try it now?
      I've just sent a fresh reset link from here. Can you open it in a private window and tell me if it works?
  - one_of: {logged_in: 3, still_locked: 1}
logged_in:
  - user: |
      Yes that worked, I'm in
      Yes, (it works|working) now
      ok trying / yes! finally
      Yes, it's let me in now. No idea what I was doing wrong
  - close
still_locked:
  - user: |
      No, same thing again
      nope, now it says {error}
  - agent: |
      I'm sorry about that. I am transferring you to our technical team.
      OK, that's beyond me I'm afraid. I'll pass you over to our web team.

volunteer:
  - agent: |
      Thank you, we are always glad of more volunteers!
      Amazing, yes please. We couldn't put the races on without volunteers, and you get a free entry and a bacon roll
  - ask: event
  - ask: role
  - ask: name
  - ask: phone
  - agent: |
      I have added you to the volunteer list. Our coordinator will be in touch two weeks before the race.
      You're on the volunteer list! The coordinator will ring nearer the time about where to be and when
  - close

something_else:
  - agent: |
      That is one for our events office. Please email them through the contact page and they will reply within two days.
      Ha, I don't get asked that every day. I honestly don't know, but the events office will if you drop them a line on the contact page
  - thanks

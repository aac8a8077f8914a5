### Who plays, and the computer's opponents.

player_you = You
opponent_friend = Two players
opponent_friend_manner = You and a friend take turns on this device.

level_beginner = Beginner
level_beginner_manner = Overlooks most threats. For your first games.
level_easy = Easy
level_easy_manner = Takes loose pieces, and leaves you some.
level_medium = Medium
level_medium_manner = Counts its trades, but falls for a fork.
level_hard = Hard
level_hard_manner = Looks two moves ahead and seldom slips.
level_expert = Expert
level_expert_manner = Full strength, with no blind spots.
level_step = Step { $step }
level_at = Step { $step } of { $steps }: { $level }
level_between = Step { $step } of { $steps }: between { $below } and { $above }

## An opponent who has only a rating. A rating is written with no comma.

opponent_rated = Bot { $rating }
opponent_any_rating = Any rating
opponent_rated_manner = Plays like a person of this rating, slips and all.
opponent_rating = Rated { $rating }
opponent_rating_estimate = Rated { $rating }, by estimate
opponent_rating_roughly = Rated about { $rating }.
opponent_matched = Match me
opponent_matched_manner = An opponent you can beat about half the time. It follows your rating, so the next is { $opponent }.
opponent_characters = Computer characters

## The characters, each with a line on how it plays and one on its openings.

character_heading = { $name } the { $animal }
character_mouse = Pip
character_mouse_animal = mouse
character_mouse_manner = Nudges pawns forward, and hardly notices what you threaten.
character_mouse_openings = Likes the king's pawn, and often copies your first move.
character_rabbit = Clover
character_rabbit_animal = rabbit
character_rabbit_manner = Hops about with the queen, and often forgets to look first.
character_rabbit_openings = Likes to try for Scholar's Mate, and the Scandinavian Defence.
character_frog = Puddle
character_frog_animal = frog
character_frog_manner = Would rather jump with a knight than do anything else.
character_frog_openings = Likes the Four Knights and the Two Knights Defence.
character_squirrel = Hazel
character_squirrel_animal = squirrel
character_squirrel_manner = Grabs whatever can be taken, guarded or not.
character_squirrel_openings = Likes the Scotch Game and Petrov's Defence, and accepts the Queen's Gambit.
character_hedgehog = Burr
character_hedgehog_animal = hedgehog
character_hedgehog_manner = Castles early, and curls the pieces up around the king.
character_hedgehog_openings = Likes the London System and the French Defence.
character_boar = Tusk
character_boar_animal = boar
character_boar_manner = Charges up the board, and leaves gaps behind.
character_boar_openings = Likes the King's Gambit and the Dutch Defence.
character_cat = Ember
character_cat_animal = cat
character_cat_manner = Stalks along the diagonals with the bishops.
character_cat_openings = Likes the Italian Game and the Modern Defence.
character_fox = Rusty
character_fox_animal = fox
character_fox_manner = Goes for your king, and loves to give check.
character_fox_openings = Likes the Vienna Game and the Sicilian Dragon.
character_badger = Brock
character_badger_animal = badger
character_badger_manner = Trades pieces, and digs in for the endgame.
character_badger_openings = Likes the Queen's Gambit and the Caro-Kann Defence.
character_bear = Bruin
character_bear_animal = bear
character_bear_manner = Leans on you with the rooks.
character_bear_openings = Likes the English Opening and the Slav Defence.
character_stag = Rowan
character_stag_animal = stag
character_stag_manner = Takes the centre, and stands there.
character_stag_openings = Likes the Ruy Lopez and the Nimzo-Indian Defence.
character_owl = Sage
character_owl_animal = owl
character_owl_manner = Makes quiet moves, and waits for you to slip.
character_owl_openings = Likes the Catalan and the Sicilian Najdorf.

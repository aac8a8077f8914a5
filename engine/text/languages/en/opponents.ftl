### Who plays, and the levels of the computer.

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

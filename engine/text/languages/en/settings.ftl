### The Settings dialog.

settings_title = Settings
settings_theme = Board
settings_theme_oak = Oak
settings_theme_classic = Classic
settings_theme_slate = Slate
settings_theme_contrast = Contrast
settings_pieces = Pieces
settings_pieces_chips = Chips
settings_pieces_classic = Classic
settings_pieces_modern = Modern
settings_pieces_bold = Bold
settings_low_vision = Contrast and Bold are made for low vision and colour blindness.
settings_playing = Playing
settings_help = Help during a game
settings_scheme = Light or dark
settings_scheme_system = System
settings_scheme_light = Light
settings_scheme_dark = Dark
settings_sound = Sound
settings_coordinates = Coordinates
settings_show_targets = Show legal moves
settings_always_queen = Always promote to a queen
settings_confirm_moves = Confirm each move
settings_show_attacks = Show what the computer attacks
settings_stop_after_blunder = Stop me after a blunder
settings_about = About

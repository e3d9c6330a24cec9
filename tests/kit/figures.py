"""Values from an independent solver."""

# Settings, the lowest expected penalty, and the best chance of shutting the box.
BEST_PLAY = [
    ({}, 11.009208593217634, 0.0976137161704307),
    ({"one_die": "never"}, 11.157508444202623, 0.07143162230560597),
    ({"tiles": 10}, 16.572899108069652, 0.053824960626553786),
    ({"tiles": 10, "one_die": "never"}, 16.64572136166177, 0.04043802989826594),
    ({"tiles": 12}, 35.07547987990516, 0.004749909306076153),
    ({"tiles": 12, "one_die": "never"}, 35.081420652921445, 0.003622181136078963),
    ({"one_die": "low-total"}, 11.021120546222791, 0.0976137161704307),
    ({"one_die": "low-total-forced"}, 11.021120546222791, 0.0976137161704307),
    ({"one_die": "high-shut-forced"}, 11.66317426522071, 0.0742227526458984),
    ({"one_die": "lone-one"}, 11.15304017337961, 0.07624606687159169),
    ({"tiles": 6, "dice": 1}, 8.85133744855967, 0.07458847736625514),
    ({"scoring": "digits"}, 14761.332236645721, 0.0976137161704307),
    ({"scoring": "count"}, 2.1533857901077713, 0.0976137161704307),
    ({"cover": "faces"}, 24.60236026891572, 0.006650822197702449),
    ({"cover": "two"}, 11.743019563023775, 0.07875497164460092),
    ({"cover": "single", "one_die": "never"}, 13.760077213682292, 0.07998739717428731),
    ({"first": 2}, 18.64970801833554, 0.047398613224743896),
    ({"bust": 7}, 25.025664345268027, 0.032445903626116566),
    ({"start": [4, 5, 6, 7, 8, 9]}, 23.194186978187606, 0.015100806110179681),
    ({"tiles": 9, "rows": 2, "one_die": "low-total"}, 19.427223611931513, 0.0766631846811136),
    ({"tiles": 4, "rows": 2}, 2.5948299733905955, 0.25630716988692065),
    ({"tiles": 12, "operations": ["add", "multiply"]}, 9.387014733215523, 0.20409090372532088),
    ({"tiles": 9, "operations": ["add", "subtract"]}, 9.280962084324258, 0.14481156143743928),
    (
        {
            "tiles": 10,
            "cover": "single",
            "one_die": "never",
            "operations": ["add", "subtract", "multiply", "divide"],
        },
        10.106241093289878,
        0.19632786855427847,
    ),
]

# Settings, a penalty, and the best chance of leaving no more than it.
TARGETS = [
    ({}, 10, 0.5211943542709822),
    ({"tiles": 12}, 30, 0.3609200272463615),
]

# Settings, a computer, its expected penalty, and its chance of shutting the box.
PLAYERS = [
    ({}, "easy", 18.31639824841171, 0.03100805860587137),
    ({}, "medium", 11.240393629120094, 0.09476580941899007),
    ({"tiles": 12}, "easy", 46.29264149100055, 0.000883398074716894),
    ({"tiles": 12}, "medium", 35.34410788859162, 0.00452278785338941),
]

BIG_BOX = ({"tiles": 13, "dice": 3, "one_die": "never"}, 17.185585498703052, 0.04804660023496948)

# Settings, and the first seat's chance in the long game.
LONG_GAME = [({}, 0.561578971), ({"tiles": 4}, 0.605962531)]

# Settings, and a published chance of shutting the box, to the digits that were published.
PUBLISHED = [
    ({}, "0.0976137161704"),  # hectorpefo.github.io
    ({"one_die": "never"}, "0.071432"),  # durangobill.com
    ({"one_die": "lone-one"}, "0.0762461"),  # fengharry/Shut-The-Box
    ({"tiles": 12, "one_die": "never"}, "0.00362218"),  # Maxi13421/Shut-the-Box
]

# The rules, and the fewest expected throws.
FASTEST_PLAY = [
    ({"tiles": 9}, 13.365601243816876),
    ({"tiles": 10, "cover": "single", "one_die": "never"}, 19.551970584317264),
]

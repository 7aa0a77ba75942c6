# What the letter keys type, from Q to M, under layouts that are not Latin. A terminal tells only that, and not which
# key it was. A space stands for a character that would be ambiguous: Σ is on S, and with Caps Lock on W too.
greek: ";ςερτυθιοπασδφγηξκλζχψωβνμ"
greek-capitals: " ΅ΕΡΤΥΘΙΟΠΑ ΔΦΓΗΞΚΛΖΧΨΩΒΝΜ"
russian: "йцукенгшщзфывапролдячсмить"
russian-capitals: "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ"
ukrainian: "йцукенгшщзфівапролдячсмить"
ukrainian-capitals: "ЙЦУКЕНГШЩЗФІВАПРОЛДЯЧСМИТЬ"
hebrew: "  קראטוןםפשדגכעיחלךזסבהנמצ"
arabic: "ضصثقفغعهخحشسيبلاتنمئءؤر ىة"

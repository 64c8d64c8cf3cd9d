"""The middles of the cards: pips, and pictures.

Pips are a string for each rank, with `/` between rows and `*` for the suit. A picture has two
pixels to a cell, one above the other. Its letters are paints of the palette, with `i` for the
suit's ink and `.` for the paper.
"""

FIVE_ROWS_OF_PIPS = (
    "/╭───╮/│ * │/╰───╯/",
    "*////*",
    "*//*//*",
    "*   *////*   *",
    "*   *//*//*   *",
    "*   *//*   *//*   *",
    "*   */*/*   *//*   *",
    "*   */*/*   */*/*   *",
    "*   */*   */*/*   */*   *",
    "*   */* * *//* * */*   *",
    "  ▄█▄  / █▄███ /▀▀ ███ /  ███  / █████ ",
    "▄ ▄ ▄ ▄/▀█████▀/  ▐█▌  /  ███  /▄█████▄",
    "  ▄█▄  /▄▄ █ ▄▄/███████/ ▀███▀ / █████ ",
)
THREE_ROWS_OF_PIPS = (
    "/*/",
    "*//*",
    "*/*/*",
    "*   *//*   *",
    "*   */*/*   *",
    "*   */*   */*   *",
    "*   */* * */*   *",
    "* * */*   */* * *",
    "* * */* * */* * *",
    "* * */* * * */* * *",
    " ▄█▄ /▀▀██ /▄███▄",
    "█▄█▄█/ ▐█▌ /▄███▄",
    " ▄█▄ /█▄█▄█/▐███▌",
)
ONE_PIP = ("/*/",) * 10  # where more would crowd the names
SEVEN_ROWS_OF_PIPS = (
    "///*///",
    "/*////*/",
    "/*//*//*/",
    "/*     *////*     */",
    "/*     *//*//*     */",
    "/*     *//*     *//*     */",
    "/*     */*/*     *//*     */",
    "/*     */*/*     */*/*     */",
    "*     *//*     */*/*     *//*     *",
    "*     */*/*     *//*     */*/*     *",
)

# The jack, the queen and the king, side by side. Small ones keep to few colours, since each
# colour costs bytes whenever a card is drawn.
SMALL_COURTS = """
    .ii.. .g.g. g.g.g
    iiiii .ggg. ggggg
    sksks gkskg sksks
    sssss gsssg sssss
    .i.i. .iii. i...i
    iiiii iiiii ii.ii
"""
NARROW_COURTS = """
    .ii. .gg. g..g
    iiii gggg gggg
    kssk kssk kssk
    ssss ssss ssss
    .ii. .ii. i..i
    iiii iiii iiii
"""
COURTS = """
    ......gg. ..g.g.g.. .g..g..g.
    ..iiiig.. ..ggggg.. .gg.g.gg.
    .iiiiiii. .hhssshh. .ggggggg.
    .hsssssh. .hsksksh. .wsssssw.
    .hsksksh. .hsssssh. .wsksksw.
    .hsssssh. .hssrssh. .wsssssw.
    ...sss... hh.sss.hh ..wwwww..
    .bbgggii. h.igsgi.h .iiwwwii.
    bbbbgiiii .iiigiii. iigiwigii
    bbbbgiiii iiibbbiii iigbbbgii
"""
GRAND_COURTS = """
    ........gg. .....g..... ..g..g..g..
    ...iiiigg.. ...g.g.g... ..gg.g.gg..
    ..iiiiiii.. ...ggrgg... ..ggggggg..
    .iiiiiiiii. ..hhhhhhh.. ..grgbgrg..
    ..hsssssh.. ..hsssssh.. ..wsssssw..
    ..hsksksh.. .hhskskshh. ..wsksksw..
    ..hsssssh.. .hhssssshh. ..wsssssw..
    ..hssrssh.. .hhssrsshh. ..wwwrwww..
    ....sss.... .hh.sss.hh. ...wwwww...
    ..bgggggi.. .hiigsgiih. .iiiwwwiii.
    .bbbbgiiii. .iiiigiiii. iiigiwigiii
    bbgbbgiigii iiibiiibiii iiigbbbgiii
    bbbbbgiiiii iiibbgbbiii iiigbgbgiii
    bbgbbgiigii iiibbbbbiii iiigbbbgiii
"""
# In the order of SUITS.
ACE_PICTURES = """
    ...iii... ....i.... ......... ....i....
    ..iiiii.. ...iii... .ii...ii. ...iii...
    ..iiiii.. ..iiiii.. iiii.iiii ..iiiii..
    ...iii... .iiiiiii. iiiiiiiii .iiiiiii.
    .ii.i.ii. iiiiiiiii iiiiiiiii iiiiiiiii
    iiiiiiiii .iiiiiii. .iiiiiii. iiiiiiiii
    iiiiiiiii ..iiiii.. ..iiiii.. iiiiiiiii
    .ii.i.ii. ...iii... ...iii... .ii.i.ii.
    ....i.... ....i.... ....i.... ....i....
    ...iii... ......... ......... ...iii...
"""


def picture(sheet: str, nth: int) -> list[str]:
    """The rows of pixels of one of the pictures that stand side by side."""
    return [line.split()[nth] for line in sheet.strip().splitlines()]

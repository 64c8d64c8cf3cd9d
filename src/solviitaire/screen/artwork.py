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
    ...ii ..g.. g.g.g
    iiii. .ggg. ggggg
    .sss. gsssg .sss.
    .sss. gsssg .sss.
    .i.i. .iii. ii.ii
    iiiii .iii. iiiii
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
    ......... ......... ......... .........
    ...iii... ....i.... .ii...ii. ....i....
    ...iii... ...iii... iiii.iiii ...iii...
    .ii.i.ii. ..iiiii.. iiiiiiiii ..iiiii..
    iiiiiiiii .iiiiiii. iiiiiiiii .iiiiiii.
    iiiiiiiii .iiiiiii. .iiiiiii. iiiiiiiii
    .ii.i.ii. ..iiiii.. ..iiiii.. iiiiiiiii
    ....i.... ...iii... ...iii... .ii.i.ii.
    ...iii... ....i.... ....i.... ...iii...
    ......... ......... ......... .........
"""


def picture(sheet: str, nth: int) -> list[str]:
    """The rows of pixels of one of the pictures that stand side by side."""
    return [line.split()[nth] for line in sheet.strip().splitlines()]

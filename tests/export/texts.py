"""Names that would be code, or the end of some, if they were not spelt with care."""

AWKWARD = [
    'it\'s "quoted"',
    "back\\slash\\",
    "]] ]=] --[[",
    "*/ /* //",
    "</script><script>document.title = 'taken'</script><!--",
    '`${x}` $& \\1 %s {0} @"',
    "two\nlines\r\tand\x1b[31m\x7f1",
    'export import {a} from "./shake.js";\n',
    "Größe 揺れ 💥 \u2028\u202e\x85\ufeff",
    "__proto__",
    "constructor",
    "script",
    "end",
]

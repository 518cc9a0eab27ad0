// The formulas and steps of a rules file. No rule that holds a formula is tried twice, so parsing takes linear time.
{{
const SPELLINGS = { '−': '-', '–': '-', '×': '*', '÷': '/', '≤': '<=', '≥': '>=', '≠': '!=', '<>': '!=' };

function spelled(mark) {
  return SPELLINGS[mark] ?? mark.toLowerCase();
}

function node(kind, text, from, to, args = [], at = from) {
  return { kind, text, from, to, at, args, depth: 1 + args.reduce((most, { depth }) => Math.max(most, depth), 0) };
}

function chain(first, rest) {
  return rest.reduce(
    (left, [mark, , right]) => node('operator', mark.text, left.from, right.to, [left, right], mark.at),
    first,
  );
}

function prefixed(marks, operand) {
  return marks.reduceRight((inner, mark) => node('operator', mark.text, mark.at, inner.to, [inner]), operand);
}
}}

{
function leaf(kind, value = text()) {
  return node(kind, value, range().start, range().end);
}

function mark() {
  return { text: spelled(text()), at: offset() };
}
}

Formula = _ @Or _

Step = _ target:Path _ mark:Assigns _ value:Or _ { return { target, operator: mark, value }; }
Assigns = sign:[+\-−–]? "=" !"=" { return `${spelled(sign ?? '')}=`; }

Or = first:And rest:(_ @(OrMark _ And))* { return chain(first, rest); }
And = first:Not rest:(_ @(AndMark _ Not))* { return chain(first, rest); }
Not = marks:(@NotMark _)* operand:Comparison { return prefixed(marks, operand); }
Comparison = first:Sum rest:(_ @(CompareMark _ Sum))* {
  if (rest.length > 1) options.refuse(rest[1][0].at, 'Comparisons cannot be chained. Write "a < b and b < c".');
  return chain(first, rest);
}
Sum = first:Product rest:(_ @(AddMark _ Product))* { return chain(first, rest); }
Product = first:Signed rest:(_ @(TimesMark _ Signed))* { return chain(first, rest); }
Signed = marks:(@AddMark _)* operand:Path { return prefixed(marks, operand); }

OrMark = "or"i !NamePart { return mark(); }
AndMark = "and"i !NamePart { return mark(); }
NotMark = "not"i !NamePart { return mark(); }
CompareMark = ("==" / "!=" / "<=" / ">=" / "<>" / [<>≤≥≠]) { return mark(); }
AddMark = [+\-−–] { return mark(); }
TimesMark = [*/×÷] { return mark(); }

Path = first:Atom keys:Key* {
  return keys.reduce((owner, [key, to]) => node('entry', '', owner.from, to, [owner, key], key.from), first);
}
Key
  = "." key:Field { return [key, range().end]; }
  / _ "[" _ key:Or _ "]" { return [key, range().end]; }
Field = NamePart+ { return leaf('word'); }

Atom = Dice / Number / Word / Group / Named
Group = "(" _ inner:Or _ ")" { return { ...inner, from: range().start, to: range().end }; }
Named = !(OrMark / AndMark / NotMark) name:$(Letter NamePart*) args:(_ "(" _ @Or|.., _ "," _| _ ")")? {
  return node(args === null ? 'name' : 'call', name, range().start, range().end, args ?? []);
}

// With a count in front it can only be dice, so take it all and let the dice reader say what is wrong.
Dice
  = [0-9]+ "d"i Sides ([a-z0-9]i / Explodes)* { return leaf('dice'); }
  / "d"i Sides Explodes? ("k"i [hl]i [0-9]*)? !NamePart { return leaf('dice'); }
Sides = [0-9]+ / "%" / "f"i
Explodes = "!" !("=" !"=")

Number = ([0-9][0-9_]* ("." [0-9]*)? / "." [0-9]+) ("e"i [+-]? [0-9]+)? "%"? !NamePart { return leaf('number'); }
Word
  = "'" word:$[^']* "'" { return leaf('word', word); }
  / '"' word:$[^"]* '"' { return leaf('word', word); }
  / [‘“] word:$[^’”]* [’”] { return leaf('word', word); }

Letter = [\p{L}_]
NamePart = [\p{L}\p{M}0-9_]
_ = [ \t\r\n\u00a0]*

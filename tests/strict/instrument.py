"""Copies the checkout's .m code, with a check round each value that MATLAB is stricter about than Octave.

Each check is a function in checks/ that gives its argument back. Every line keeps its number.
"""

import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import tree_sitter_matlab
from tree_sitter import Language, Node, Parser

PARSER = Parser(Language(tree_sitter_matlab.language()))
COPIED = ["examples", "matlab", "tests", "tools", "docs", "include"]
MAKERS = {b"zeros", b"ones", b"cell", b"eye", b"true", b"false", b"nan", b"NaN", b"inf", b"Inf", b"rand", b"randn"}
MANUAL_CODE = re.compile(rb"(?<=```matlab\n).*?(?=```)", re.DOTALL)
HELP_CODE = re.compile(rb"(?<=%   Example:\n)( *%       [^\n]*\n)+")


def operands(node: Node) -> list[Node]:
    return [child for child in node.named_children if not child.is_extra]


def checks_in_call(call: Node) -> Iterator[tuple[Node, str]]:
    name = call.child_by_field_name("name")
    is_field = call.parent is not None and call.parent.type == "field_expression"
    lists = [child for child in call.children if child.type == "arguments"]
    if name is None or is_field or not lists:
        return
    arguments = operands(lists[0])
    if name.text == b"assert":
        yield from zip(arguments, ["strictCondition", "strictMessage"])
    elif name.text in MAKERS:
        for argument in arguments:
            # A class follows text, as in 'like', x.
            if argument.type == "string":
                return
            yield argument, "strictSize"


def checks_in(node: Node) -> Iterator[tuple[Node, str]]:
    """Each expression under `node` that needs a check, with the check's name."""
    if node.type == "boolean_operator":
        yield from ((operand, "strictCondition") for operand in operands(node))
    elif node.type == "range":
        yield from ((operand, "strictBound") for operand in operands(node) if operand.type != "number")
    elif node.type == "iterator" and operands(node)[-1].type != "range":
        yield operands(node)[-1], "strictList"
    elif node.type == "function_call":
        yield from checks_in_call(node)
    for child in node.children:
        yield from checks_in(child)


def instrument(code: bytes, name: str, first_line: int = 1) -> bytes:
    root = PARSER.parse(code).root_node
    if root.has_error:
        raise SyntaxError(f"{name}: cannot parse the code that begins at line {first_line}")
    # At one place, inner checks close first, and then outer checks open first.
    insertions = []
    for node, check in checks_in(root):
        # c{:} may be any number of values.
        if code[node.start_byte : node.end_byte].endswith(b"{:}"):
            continue
        length = node.end_byte - node.start_byte
        line = first_line + code.count(b"\n", 0, node.start_byte)
        insertions.append((node.start_byte, 1, -length, f"{check}("))
        insertions.append((node.end_byte, 0, length, f", '{name}:{line}')"))
    pieces, done = [], 0
    for place, _, _, text in sorted(insertions):
        pieces += [code[done:place], text.encode()]
        done = place
    return b"".join([*pieces, code[done:]])


def line_of(match: re.Match[bytes]) -> int:
    return 1 + match.string.count(b"\n", 0, match.start())


def instrument_page(text: bytes, name: str) -> bytes:
    return MANUAL_CODE.sub(lambda block: instrument(block[0], name, line_of(block)), text)


def instrument_file(text: bytes, name: str) -> bytes:
    def example(block: re.Match[bytes]) -> bytes:
        margin = block[0][: block[0].index(b"%") + 1]
        code = instrument(re.sub(rb"(?m)^ *%", b"", block[0]), name, line_of(block))
        return b"".join(margin + line for line in code.splitlines(keepends=True))

    return HELP_CODE.sub(example, instrument(text, name))


def copy_checkout(copy: Path) -> None:
    for folder in COPIED:
        shutil.copytree(folder, copy / folder, ignore=shutil.ignore_patterns("strict"))
    for page in ["README.md", "CHANGELOG.md"]:
        shutil.copy(page, copy)
    for pattern, rewrite in [("*.m", instrument_file), ("*.md", instrument_page)]:
        for file in list(copy.rglob(pattern)):
            file.write_bytes(rewrite(file.read_bytes(), file.relative_to(copy).as_posix()))


if __name__ == "__main__":
    copy_checkout(Path(sys.argv[1]))

"""The workloads' inputs: seeded synthetic data, or files of the package itself."""

import json
import re
import struct
import textwrap
import unicodedata
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any
from xml.sax.saxutils import escape, quoteattr

WORKLOADS = Path(__file__).parent / "workloads"

WORDS = """the of and to in a is that for it with as on be this by from or are not at all new more
    time order service system number water small large between during without available customer
    product quality delivery standard design light steel cotton garden kitchen travel office winter
    includes provides requires replacement adjustable international warranty configuration
    """.split()
WEIGHTS = [1 / (rank + 4) for rank in range(len(WORDS))]
NAMES = ["Ana Silva", "John O'Neill", "Mei Chen", "Jürgen Weiß", "Priya Nair", "Tom Baker",
         "Smith & Sons", "Omar Haddad", "Lucy Grant", "Peter Novak"]
FOREIGN_WORDS = """Größe Straße qualité été Čeština Łódź İstanbul Việt ποιότητα Κήπος качество
    Йошкар 品質 ガーデン ｶﾀﾛｸﾞ 품질 배송 جودة गुणवत्ता ﬁne ½ ™ 👍🏽 🇵🇹""".split()
AGENTS = [
    "Mozilla/5.0 (X11; Linux x86_64; rv:115.0) Gecko/20100101 Firefox/115.0",
    "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/120.0.0.0 Safari/537.36",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_1 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"]


class Faker(Random):
    """Random field values. As in the faker library, each method is named after its result."""

    def word(self) -> str:
        return self.choice(WORDS[25:])

    def words(self, low: int, high: int) -> str:
        return " ".join(self.choices(WORDS, WEIGHTS, k=self.randint(low, high)))

    def prose(self, max_sentences: int) -> str:
        return " ".join(self.words(5, 14).capitalize() + "."
                        for _ in range(self.randint(1, max_sentences)))

    def token(self, digits: int) -> str:
        return f"{self.getrandbits(4 * digits):0{digits}x}"

    def date(self) -> str:
        return f"{self.randint(2015, 2024)}-{self.randint(1, 12):02}-{self.randint(1, 28):02}"

    def path(self) -> str:
        stem = "".join(f"/{self.word()}" for _ in range(self.randint(1, 3)))
        return stem + self.choice(["/", ".html", ".css", f"-{self.token(8)}.js", ".png",
                                   f"?q={self.word()}&page={self.randint(1, 30)}"])

    def product(self, number: int) -> dict[str, Any]:
        return {
            "id": number, "sku": self.token(8), "category": self.word(),
            "name": self.words(2, 5).title(), "price": self.randint(100, 50000) / 100,
            "available": self.random() < 0.8, "link": f"https://shop.example{self.path()}",
            "description": self.prose(3),
            "tags": [self.word() for _ in range(self.randint(1, 4))],
            "reviews": [{"author": self.choice(NAMES), "date": self.date(),
                         "stars": self.randint(1, 5), "text": self.prose(2)}
                        for _ in range(self.randint(0, 2))]}


def generate_products(count: int) -> list[dict[str, Any]]:
    fake = Faker(1)
    return [fake.product(number) for number in range(count)]


def format_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def read_script(name: str) -> Callable[[Path], bytes]:
    return lambda root: (WORKLOADS / name).read_bytes()


def read_files(*patterns: str, copies: int = 1) -> Callable[[Path], bytes]:
    """Concatenate COPIES copies of the package's files that match PATTERNS."""
    return lambda root: copies * b"".join(
        path.read_bytes() for pattern in patterns for path in sorted(root.glob(pattern)))


def generate_json(root: Path) -> bytes:
    return json.dumps(generate_products(2000), indent=2, ensure_ascii=False).encode()


def generate_xml(root: Path) -> bytes:
    """A product catalogue with attributes, text, entities and a few comments."""
    def format_attributes(record: dict[str, Any], names: str) -> str:
        return " ".join(f"{name}={quoteattr(str(record[name]))}" for name in names.split())

    lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<catalog>"]
    for item in generate_products(2000):
        if item["id"] % 50 == 0:
            lines.append(f"  <!-- page {item['id'] // 50} -->")
        lines += [f"  <product {format_attributes(item, 'id sku category available')}>",
                  f"    <name>{item['name']}</name>",
                  f"    <price currency=\"EUR\">{item['price']}</price>",
                  f"    <link href=\"{escape(item['link'])}\"/>",
                  f"    <description>{item['description']}</description>",
                  *(f"    <tag>{tag}</tag>" for tag in item["tags"]),
                  *(f"    <review {format_attributes(review, 'author date stars')}>"
                    f"{review['text']}</review>" for review in item["reviews"]),
                  "  </product>"]
    return "\n".join([*lines, "</catalog>\n"]).encode()


def generate_yaml(root: Path) -> bytes:
    """The catalogue with block and flow collections and plain, quoted and folded scalars."""
    lines = []
    for item in generate_products(1200):
        if item["id"] % 20 == 0:
            lines += ["---", f"# page {item['id'] // 20}", "products:"]
        lines += [f"  - id: {item['id']}",
                  *(f"    {key}: {item[key]}"
                    for key in ("sku", "category", "name", "price", "available")),
                  f"    link: '{item['link']}'",
                  f"    tags: [{', '.join(item['tags'])}]",
                  "    description: >",
                  *(f"      {line}" for line in textwrap.wrap(item["description"])),
                  "    reviews:" if item["reviews"] else "    reviews: []"]
        for review in item["reviews"]:
            lines += [f"      - author: \"{review['author']}\"",
                      *(f"        {key}: {review[key]}" for key in ("date", "stars", "text"))]
    return "\n".join([*lines, ""]).encode()


def generate_http(root: Path) -> bytes:
    """A browser's requests, a zero byte, and a server's responses."""
    fake = Faker(1)

    def format_message(lines: list[str], body: str) -> str:
        if len(body) > 600:
            lines = [*lines, "Transfer-Encoding: chunked"]
            body = "".join(f"{len(part):x}\r\n{part}\r\n" for part in (body[:512], body[512:], ""))
        elif body:
            lines = [*lines, f"Content-Length: {len(body)}"]
        return "\r\n".join([*lines, "", body])

    def generate_request() -> str:
        post = fake.random() < 0.15
        lines = [f"{'POST' if post else 'GET'} {fake.path()} HTTP/1.1", "Host: shop.example",
                 f"User-Agent: {fake.choice(AGENTS)}",
                 "Accept: " + fake.choice(["*/*", "image/avif,image/webp,*/*", "application/json",
                                           "text/html,application/xhtml+xml,*/*;q=0.8"]),
                 "Accept-Language: en-US,en;q=0.5", "Accept-Encoding: gzip, deflate, br",
                 "Connection: keep-alive"]
        lines += [line for line in (f"Referer: https://shop.example{fake.path()}",
                                    f"Cookie: sid={fake.token(32)}; theme={fake.word()}",
                                    f'If-None-Match: "{fake.token(16)}"',
                                    "Sec-Fetch-Site: same-origin") if fake.random() < 0.6]
        if post:
            lines.append("Content-Type: application/x-www-form-urlencoded")
        return format_message(lines, "text=" + fake.words(3, 20).replace(" ", "+") if post else "")

    def generate_response() -> str:
        status = fake.choices(["200 OK", "302 Found", "404 Not Found"], [17, 2, 1])[0]
        lines = [f"HTTP/1.1 {status}", "Server: nginx/1.22.1",
                 f"Date: Mon, 15 Jan 2024 10:{fake.randint(10, 59)}:00 GMT",
                 "Content-Type: text/html; charset=utf-8", "Connection: keep-alive"]
        lines += [line for line in ("Cache-Control: public, max-age=3600", "Vary: Accept-Encoding",
                                    f'ETag: "{fake.token(16)}"',
                                    f"Set-Cookie: sid={fake.token(32)}; Path=/; HttpOnly")
                  if fake.random() < 0.6]
        return format_message(lines, fake.prose(14))

    return "\0".join("".join(generate() for _ in range(600))
                     for generate in (generate_request, generate_response)).encode()


def generate_http2_headers(root: Path) -> bytes:
    """The header lists of generate_http, each request followed by a response.

    A line holds a name, a space and a value. An empty line ends a list.
    """
    def format_fields(lines: str) -> str:
        fields = re.findall(r"([\w-]+): (.*)\r\n", lines)
        return "".join(f"{name.lower()} {value}\n" for name, value in fields if name not in (
            "Connection", "Content-Length", "Host", "Transfer-Encoding")) + "\n"

    text = generate_http(root).decode()
    requests = re.findall(r"(GET|POST) (\S+) HTTP/1.1\r\n((?:.+\r\n)+)", text)
    responses = re.findall(r"HTTP/1.1 (\d+) .*\r\n((?:.+\r\n)+)", text)
    return "".join(
        f":method {method}\n:scheme https\n:authority shop.example\n:path {path}\n"
        f"{format_fields(request)}:status {status}\n{format_fields(response)}"
        for (method, path, request), (status, response) in zip(requests, responses, strict=True)
    ).encode()


def generate_access_log(root: Path, line_count: int = 3000) -> bytes:
    fake = Faker(1)
    return "".join(
        f"192.0.2.{fake.randint(1, 254)} - {fake.choice(['-', fake.word() + '@mail.example'])} "
        f'[{fake.date()}] "GET {fake.path()} HTTP/1.1" {fake.choice([200, 200, 304, 404])} '
        f'{fake.randint(0, 90000)} "https://shop.example{fake.path()}" "{fake.choice(AGENTS)}"\n'
        for _ in range(line_count)).encode()


def generate_text(root: Path) -> bytes:
    """PCRE2's change log and a web server's access log."""
    change_log = (root / "ChangeLog").read_text(errors="replace").encode()
    return change_log + generate_access_log(root, 600)


def generate_json_lines(root: Path) -> bytes:
    return "".join(f"{format_json(item)}\n" for item in generate_products(400)).encode()


def generate_price_list(root: Path) -> bytes:
    """One product per line: its number, price in cents, category and name."""
    return "".join(f"{item['id']} {round(item['price'] * 100)} {item['category']} {item['name']}\n"
                   for item in generate_products(2000)).encode()


def generate_toml(root: Path) -> bytes:
    """The catalogue as nested arrays of tables, with comments, dates and multi-line strings."""
    lines = []
    for item in generate_products(800):
        lines += ["", f"[[product]]  # page {item['id'] // 20}",
                  *(f"{key} = {format_json(item[key])}"
                    for key in ("id", "sku", "category", "name", "price", "available", "tags")),
                  f"link = {{ href = '{item['link']}' }}",
                  'description = """', *textwrap.wrap(item["description"]), '"""']
        for review in item["reviews"]:
            lines += ["[[product.review]]", f"date = {review['date']}",
                      *(f"{key} = {format_json(review[key])}"
                        for key in ("author", "stars", "text"))]
    return "\n".join([*lines, ""]).encode()


def generate_libconfig(root: Path) -> bytes:
    """The catalogue as a list of groups."""
    def format_value(value: object) -> str:
        if isinstance(value, dict):
            return "{\n" + "".join(f"  {key} = {format_value(member)};\n"
                                   for key, member in value.items()) + "}"
        if isinstance(value, list):
            return f"({', '.join(map(format_value, value))})"
        return format_json(value)

    return f"# catalogue\nproducts = {format_value(generate_products(2000))};\n".encode()


def generate_cbor(root: Path) -> bytes:
    """The catalogue as a sequence of CBOR maps (RFC 8949)."""
    def encode_head(major_type: int, argument: int) -> bytes:
        if argument < 24:
            return bytes([major_type << 5 | argument])
        size = 1 if argument < 256 else 2
        return bytes([major_type << 5 | 23 + size]) + argument.to_bytes(size)

    def encode_value(value: object) -> bytes:
        match value:
            case bool():
                return encode_head(7, 20 + value)
            case int():
                return encode_head(0, value)
            case float():
                return b"\xfb" + struct.pack(">d", value)
            case str():
                return encode_head(3, len(value.encode())) + value.encode()
            case list():
                return encode_head(4, len(value)) + b"".join(map(encode_value, value))
            case dict():
                return encode_head(5, len(value)) + b"".join(
                    encode_value(key) + encode_value(member) for key, member in value.items())
        raise TypeError(f"cannot encode {value!r} as CBOR")

    return b"".join(map(encode_value, generate_products(2000)))


def generate_redis_replies(root: Path) -> bytes:
    """For each product, the replies to HGETALL, SMEMBERS, INCR, SET and a GET that finds no key."""
    def format_array(values: list[object]) -> bytes:
        strings = [str(value).encode() for value in values]
        return b"*%d\r\n" % len(strings) + b"".join(
            b"$%d\r\n%s\r\n" % (len(string), string) for string in strings)

    return b"".join(
        format_array([part for field in item.items() if not isinstance(field[1], list)
                      for part in field])
        + format_array(item["tags"]) + b":%d\r\n+OK\r\n$-1\r\n" % item["id"]
        for item in generate_products(2000))


def generate_multilingual_text(root: Path) -> bytes:
    """Lines of English and other words; a fifth of the lines is decomposed (NFD)."""
    fake = Faker(1)
    return "".join(
        unicodedata.normalize("NFD" if fake.random() < 0.2 else "NFC", " ".join(
            [fake.choice(NAMES), fake.prose(1), *fake.choices(FOREIGN_WORDS, k=5)])) + "\n"
        for _ in range(1500)).encode()


def generate_flex_rules(root: Path) -> bytes:
    """The scanner of a language with as many keywords as a dialect of SQL."""
    fake = Faker(1)
    keywords = sorted({*WORDS, *(f"{fake.word()}_{fake.word()}" for _ in range(220))})
    rules = "".join(f"{keyword} return {300 + index};\n" for index, keyword in enumerate(keywords))
    return (WORKLOADS / "tokens.l").read_text().replace("@KEYWORDS@\n", rules).encode()


def amalgamate_tcc(root: Path) -> bytes:
    """TCC's preprocessor, parser and code generator as one file that needs no system header."""
    def expand_includes(name: str, headers: str) -> str:
        """Expand the includes of the file NAME that HEADERS lists, and remove the others."""
        return re.sub(
            r'(?m)^ *# *include *["<](.*)[">].*',
            lambda match: expand_includes(match[1], headers) if match[1] in headers.split() else "",
            (root / name).read_text(errors="replace"))

    return "".join([(WORKLOADS / "tcc_prelude.h").read_text(),
                    expand_includes("tcc.h", """config.h elf.h i386-tok.h libtcc.h stab.def stab.h
                            tcctok.h x86_64-asm.h x86_64-gen.c x86_64-link.c"""),
                    *(expand_includes(name, "i386-tok.h tcctok.h x86_64-asm.h")
                      for name in ("tccpp.c", "tccgen.c", "x86_64-gen.c"))]).encode()

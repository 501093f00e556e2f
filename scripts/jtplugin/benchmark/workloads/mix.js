// MuJS's workload: calls, arrays, strings, regular expressions, objects and JSON.

var seed = 1;
function random(n) {
    seed = seed * 16807 % 2147483647;
    return seed % n;
}

function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
print(fib(21));

var syllables = ["an", "ter", "lo", "mi", "ska", "re", "tion", "u"], words = [];
for (var i = 0; i < 2000; i++) {
    var word = "";
    for (var left = random(4); left >= 0; left--)
        word += syllables[random(syllables.length)];
    words.push(word);
}
var counts = {};
words.forEach(function (word) { counts[word] = (counts[word] || 0) + 1; });
var ranked = Object.keys(counts).map(function (word) { return {word: word, count: counts[word]}; });
ranked.sort(function (a, b) { return b.count - a.count || (a.word < b.word ? -1 : 1); });
print(JSON.stringify(JSON.parse(JSON.stringify(ranked)).slice(0, 5)));
print(words.filter(function (word) { return /^(an|re)\w*[aeiou]$/.test(word); }).length);

function Tree(depth) {
    this.value = random(100);
    this.children = depth ? [new Tree(depth - 1), new Tree(depth - 1)] : [];
}
Tree.prototype.sum = function () {
    return this.children.reduce(function (sum, child) { return sum + child.sum(); }, this.value);
};
print(new Tree(12).sum());

-- Lua's workload: calls, arithmetic, tables, strings, objects, coroutines and the compiler.
-- No table has an object as a key, since its address would change the counts.

local seed = 1
local function random(n)
  seed = (seed * 1103515245 + 12345) % 2147483648
  return seed // 65536 % n + 1
end

local function calls()
  local function fib(n) return n < 2 and n or fib(n - 1) + fib(n - 2) end
  return fib(24)
end

local function arithmetic()
  local inside = 0
  for y = -1, 1, 0.04 do
    for x = -2, 1, 0.04 do
      local re, im, steps = 0.0, 0.0, 0
      while steps < 50 and re * re + im * im < 4 do
        re, im, steps = re * re - im * im + x, 2 * re * im + y, steps + 1
      end
      if steps == 50 then inside = inside + 1 end
    end
  end
  return inside
end

local function sieve()
  local composite, primes = {}, 0
  for i = 1, 50000 do composite[i] = false end
  for i = 2, #composite do
    if not composite[i] then
      primes = primes + 1
      for j = i * i, #composite, i do composite[j] = true end
    end
  end
  return primes
end

local function strings()
  local syllables, words = {"an", "ter", "lo", "mi", "ska", "re", "tion", "u"}, {}
  for i = 1, 8000 do
    local word = ""
    for _ = 1, random(4) do word = word .. syllables[random(#syllables)] end
    words[i] = word
  end
  local text, counts, ranked = table.concat(words, " "), {}, {}
  for word in text:gmatch("%a+") do counts[word] = (counts[word] or 0) + 1 end
  for word, count in pairs(counts) do
    table.insert(ranked, {word = word, count = count})
  end
  table.sort(ranked, function(a, b)
    if a.count ~= b.count then return a.count > b.count end
    return a.word < b.word
  end)
  local titled = text:gsub("(%a)(%a*)", function(head, tail) return head:upper() .. tail end)
  return string.format("%d %s %d %s", #ranked, ranked[1].word, ranked[1].count, titled:sub(-30))
end

local function objects()
  local Tree = {}
  Tree.__index = Tree
  function Tree.new(depth)
    local node = setmetatable({value = random(100)}, Tree)
    if depth > 0 then node.left, node.right = Tree.new(depth - 1), Tree.new(depth - 1) end
    return node
  end
  function Tree:sum()
    return self.value + (self.left and self.left:sum() + self.right:sum() or 0)
  end
  local total = 0
  for _ = 1, 8 do total = total + Tree.new(10):sum() end
  return total
end

local function coroutines()
  local total = 0
  for value in coroutine.wrap(function() for i = 1, 15000 do coroutine.yield(i) end end) do
    local ok = pcall(function() assert(value % 100 ~= 0) end)
    if ok then total = total + value end
  end
  return total
end

local function compiler()
  local total = 0
  for i = 1, 400 do
    total = total + load(([[
      local t = {name = "item", size = %d, 1, 2, 3}
      for k, v in ipairs(t) do
        if v > 1 and k ~= %d then t.size = t.size + v * 2 else t.name = t.name .. k end
      end
      return t.size + #t.name]]):format(i, random(3)))()
  end
  return total
end

for _, part in ipairs {calls, arithmetic, sieve, strings, objects, coroutines, compiler} do
  print(part())
end

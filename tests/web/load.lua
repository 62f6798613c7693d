-- For wrk: asks for a step of another puzzle each time. Its argument is a file of 9×9 lines.
local puzzles, asked = {}, 0

function init(arguments)
  for line in io.lines(arguments[1]) do
    puzzles[#puzzles + 1] = line:sub(1, 81):gsub("%.", "0")
  end
end

function request()
  asked = asked + 1
  local puzzle = puzzles[asked % #puzzles + 1]
  return wrk.format("GET", "/p/3x3-" .. puzzle .. "/steps?step=" .. (asked % 90 + 1))
end

% Puzzles as facts r(Number, Rows), with n for an empty cell. Each has exactly one solution.
% All but the course sheet's come from sudoku_generate/2.

% very easy
r(1, [[5,8,9,n,n,6,7,3,n],
      [n,n,1,n,n,n,n,n,5],
      [n,n,3,n,9,n,6,n,8],
      [n,6,7,3,n,2,n,n,1],
      [n,n,2,n,8,n,5,n,n],
      [1,n,n,4,n,9,3,2,n],
      [8,n,6,n,2,n,1,n,n],
      [7,n,n,n,n,n,2,n,n],
      [n,3,5,7,n,n,8,6,9]]).

% very easy: the course sheet's puzzle
r(2, [[8,n,n,n,7,n,n,n,2],
      [n,n,6,4,n,2,8,n,n],
      [n,5,n,n,3,n,n,1,n],
      [n,1,n,5,n,4,n,2,n],
      [2,n,5,n,n,n,6,n,7],
      [n,3,n,2,n,7,n,5,n],
      [n,2,n,n,1,n,n,3,n],
      [n,n,9,7,n,3,4,n,n],
      [3,n,n,n,4,n,n,n,8]]).

% very easy
r(3, [[n,n,n,1,n,7,2,4,n],
      [n,n,n,n,n,5,n,n,n],
      [n,n,7,n,n,2,3,n,6],
      [7,n,1,n,n,6,n,3,n],
      [n,8,n,n,n,n,n,2,n],
      [n,5,n,9,n,n,1,n,7],
      [8,n,3,5,n,n,7,n,n],
      [n,n,n,3,n,n,n,n,n],
      [n,9,5,4,n,1,n,n,n]]).

% easy
r(4, [[n,n,n,4,n,n,7,n,3],
      [n,4,n,n,n,n,2,n,n],
      [3,9,n,5,n,n,n,n,n],
      [n,n,n,n,6,n,n,8,7],
      [n,5,n,8,n,7,n,9,n],
      [9,7,n,n,4,n,n,n,n],
      [n,n,n,n,n,4,n,7,1],
      [n,n,2,n,n,n,n,6,n],
      [4,n,5,n,n,8,n,n,n]]).

% easy
r(5, [[6,9,n,n,n,n,n,n,n],
      [8,n,n,5,n,n,9,6,4],
      [n,n,1,4,n,n,n,8,n],
      [n,n,n,n,n,8,n,2,5],
      [3,n,n,n,n,n,n,n,6],
      [1,6,n,3,n,n,n,n,n],
      [n,5,n,n,n,2,7,n,n],
      [2,4,8,n,n,5,n,n,3],
      [n,n,n,n,n,n,n,5,2]]).

% medium
r(6, [[4,n,n,n,n,8,n,n,n],
      [5,n,3,n,2,6,n,n,n],
      [n,1,n,n,n,n,n,7,n],
      [2,n,n,n,n,5,4,3,1],
      [n,n,n,n,n,n,n,n,n],
      [1,6,4,3,n,n,n,n,2],
      [n,9,n,n,n,n,n,2,n],
      [n,n,n,8,9,n,1,n,5],
      [n,n,n,6,n,n,n,n,3]]).

% medium
r(7, [[n,n,8,n,n,n,n,n,n],
      [3,1,n,n,n,n,7,8,n],
      [4,7,n,n,n,3,5,n,n],
      [n,n,n,9,6,n,n,n,n],
      [n,2,5,n,n,n,6,4,n],
      [n,n,n,n,1,4,n,n,n],
      [n,n,2,8,n,n,n,7,6],
      [n,8,3,n,n,n,n,5,4],
      [n,n,n,n,n,n,9,n,n]]).

% hard
r(8, [[6,n,n,n,9,n,n,2,n],
      [n,n,n,n,n,2,n,3,n],
      [n,4,1,6,5,n,n,n,n],
      [n,n,4,7,n,n,n,5,n],
      [9,n,n,n,n,n,n,n,3],
      [n,5,n,n,n,9,1,n,n],
      [n,n,n,n,8,7,9,6,n],
      [n,8,n,4,n,n,n,n,n],
      [n,6,n,n,3,n,n,n,8]]).

% hard
r(9, [[n,9,n,n,n,6,n,5,n],
      [7,n,n,n,n,n,9,n,3],
      [n,n,n,n,n,5,7,n,n],
      [n,1,n,n,3,n,5,n,n],
      [n,n,8,5,n,2,4,n,n],
      [n,n,3,n,7,n,n,6,n],
      [n,n,1,4,n,n,n,n,n],
      [8,n,9,n,n,n,n,n,2],
      [n,3,n,9,n,n,n,8,n]]).

% very hard
r(10, [[n,n,n,8,n,n,n,n,4],
       [n,n,3,n,n,n,n,9,n],
       [n,1,n,4,9,n,7,8,n],
       [n,n,n,n,1,n,8,n,n],
       [n,5,n,n,n,n,n,2,n],
       [n,n,2,n,4,n,n,n,n],
       [n,2,9,n,7,6,n,5,n],
       [n,7,n,n,n,n,9,n,n],
       [1,n,n,n,n,3,n,n,n]]).

% very hard
r(11, [[n,n,n,9,n,4,n,7,n],
       [n,4,n,n,7,8,n,n,n],
       [8,n,7,n,5,n,6,n,n],
       [n,n,5,n,n,n,n,1,n],
       [3,n,n,5,n,9,n,n,7],
       [n,9,n,n,n,n,4,n,n],
       [n,n,9,n,3,n,7,n,6],
       [n,n,n,1,9,n,n,8,n],
       [n,3,n,6,n,7,n,n,n]]).

% extreme
r(12, [[n,3,6,n,n,n,n,n,n],
       [n,n,8,1,2,5,n,n,n],
       [n,n,9,n,n,n,n,n,5],
       [n,9,n,8,n,2,7,n,n],
       [n,8,n,7,n,6,n,4,n],
       [n,n,2,4,n,1,n,9,n],
       [9,n,n,n,n,n,4,n,n],
       [n,n,n,5,7,9,1,n,n],
       [n,n,n,n,n,n,6,5,n]]).

% extreme
r(13, [[n,n,n,n,n,n,7,8,n],
       [5,n,8,n,9,n,n,n,n],
       [n,n,2,n,n,6,n,n,n],
       [n,1,n,3,2,n,n,n,n],
       [n,n,n,n,n,9,6,n,n],
       [n,n,n,7,n,n,n,n,4],
       [1,n,n,n,n,n,3,5,n],
       [n,2,n,n,5,n,n,n,1],
       [n,5,n,6,n,3,8,n,n]]).

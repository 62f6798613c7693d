% Puzzles as facts r(Number, Rows), with n for an empty cell.

% The course sheet's puzzle.
r(2, [[8,n,n,n,7,n,n,n,2],
      [n,n,6,4,n,2,8,n,n],
      [n,5,n,n,3,n,n,1,n],
      [n,1,n,5,n,4,n,2,n],
      [2,n,5,n,n,n,6,n,7],
      [n,3,n,2,n,7,n,5,n],
      [n,2,n,n,1,n,n,3,n],
      [n,n,9,7,n,3,4,n,n],
      [3,n,n,n,4,n,n,n,8]]).

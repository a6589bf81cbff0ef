% carom: balls in boxes and waves on strings, computed exactly.
%
% The three assignments
%   bouncingBall           - Watch a ball bounce in a 20 by 20 box.
%   nextCollision          - Find when a particle next collides, and with what.
%   singleParticle         - Follow one particle round the unit box.
%   pluckedString          - Animate a string that is plucked at its midpoint.
%   pluckedStringChallenge - Animate a string that is plucked where you choose.
%   left, right            - Shift an array one place, wrapping round.
%   carom.grade            - Mark students' solutions, by running their code.
%
% Balls
%   stepBall               - Find where a bouncing point is after any time.
%   carom.World            - Simulate hard balls in 1D, 2D or 3D, collision by collision.
%   carom.gas              - Create a gas of hard balls.
%   carom.pack             - Create a random packing of disks or spheres with given radii.
%   carom.crystal          - Create hard balls on a perfect lattice.
%   carom.read             - Create a world from an XYZ, LAMMPS, .sph or CSV file.
%   carom.advanceAll       - Advance several worlds in parallel, on all cores.
%   carom.obstacle         - Obstacles: disk, segment, arc, ellipse, polygon, curve, mesh, cylinder.
%   carom.tables           - Billiard tables: sinai, stadium, mushroom, cardioid, galton.
%
% Strings
%   carom.pluck            - Create a string that is pulled aside at one point and released.
%   carom.strike           - Create a string that is struck by a hammer.
%   carom.TautString       - Compute the motion, modes and sound of a string of any shape.
%
% Labs and examples
%   carom.gasLab           - Fill, compress and heat a gas.
%   carom.collisionLab     - Set up a collision by hand.
%   carom.billiardLab      - Launch billiard orbits, and watch their phase portrait.
%   carom.stringLab        - Pluck a string with the mouse, or drive it.
%   carom.example          - Run one of the examples, or list them.
%
% The library
%   carom.init             - Load the shared library, to use it with calllib.
%   carom.askNumber        - Ask for a number at the keyboard, without evaluating it as code.
%   carom.selftest         - Check this installation.
%
% Each package, class and method has its own help, as in help carom.obstacle or help carom.World.pressure.

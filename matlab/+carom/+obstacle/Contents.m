% Obstacles: thin, fixed surfaces that balls bounce off from either side.
% Join them as [o1, o2], and give them to carom.World as 'Obstacles'.
%
%   carom.obstacle.disk      - A circle, or in 3D a sphere.
%   carom.obstacle.segment   - A straight line.
%   carom.obstacle.arc       - Part of a circle.
%   carom.obstacle.ellipse   - An ellipse.
%   carom.obstacle.polygon   - A closed chain of straight lines.
%   carom.obstacle.curve     - A smooth curve, through points or along a function.
%   carom.obstacle.mesh      - A surface of triangles, in 3D.
%   carom.obstacle.cylinder  - An open tube, in 3D.

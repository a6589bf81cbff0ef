% Obstacles: thin surfaces that balls bounce off from either side.
% Each is a struct. Concatenate them as [o1, o2], and give them to carom.World as 'Obstacles'.
% They stay fixed unless you call the world's moveObstacle, shakeObstacle or freeObstacle.
%
%   carom.obstacle.disk      - A circle, or in 3D a sphere.
%   carom.obstacle.segment   - A line segment.
%   carom.obstacle.arc       - A circular arc.
%   carom.obstacle.ellipse   - An ellipse.
%   carom.obstacle.polygon   - A closed polygon.
%   carom.obstacle.curve     - A spline through points, or a parametric curve.
%   carom.obstacle.mesh      - A triangle mesh, in 3D.
%   carom.obstacle.cylinder  - An open-ended tube, in 3D.

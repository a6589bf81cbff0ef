function turns = skippingOrbits(varargin)
    %SKIPPINGORBITS  In a magnetic field a charged point circles on the spot, or skips along an edge.
    %   The field turns every point anticlockwise. Yet the skipping orbits go clockwise round the rim, and
    %   anticlockwise round an island. It returns the number of turns that each point makes about the centre.
    %   Options are passed on to animate.
    %
    %   Example:
    %       skippingOrbits();

    table = [carom.obstacle.ellipse([0 0], [4 3]), carom.obstacle.disk([0 0], 0.8)];
    w = carom.World([3.9 0; 0.9 0; -2.3 0.3], [-0.8 -0.6; 0.8 0.6; -1 0], 'Obstacles', table, 'Cyclotron', 3);
    R = sample(w.copy(), 0:0.1:36);
    angles = unwrap(squeeze(atan2(R(:, 2, :), R(:, 1, :))), [], 2);
    turns = (angles(:, end) - angles(:, 1)) / (2 * pi);
    w.animate(36, 'TimeStep', 0.15, 'Trail', true, 'Size', [720 560], ...
              'Title', 'A cyclotron orbit and two skipping orbits', varargin{:});
end

function [before, after] = mixingGases(varargin)
    %MIXINGGASES  Two gases stay apart until their divider is removed, and then diffuse into each other.
    %   It returns the fraction of the left gas that is in the right half, before and after. Options are
    %   passed on to animate.
    %
    %   Example:
    %       mixingGases();

    first = carom.gas(150, 'Seed', 1);
    second = carom.gas(150, 'Seed', 2);
    side = max(first.Box);
    w = carom.World([first.Position; second.Position + [side 0]], [first.Velocity; second.Velocity], ...
                    'Radius', 0.5, 'Box', [0 2 0 1] * side, ...
                    'Obstacles', carom.obstacle.segment([side 0], [side side]));
    isFirst = (1:300)' <= 150;
    crossed = @(r) mean(r(isFirst, 1) > side);

    largeFigure(1200, 340);
    w.advance(50);
    before = crossed(w.Position);
    w.plot('Axes', subplot(1, 2, 1), 'Color', double(isFirst), 'Title', 'With the divider');

    w.Obstacles = [];
    w.animate(480, 'Axes', subplot(1, 2, 2), 'Color', double(isFirst), 'TimeStep', 1.2, ...
              'Title', 'After it is removed', varargin{:});
    after = crossed(w.Position);
end

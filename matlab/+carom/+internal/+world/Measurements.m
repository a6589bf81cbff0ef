classdef Measurements < carom.internal.world.Totals
    %MEASUREMENTS  The methods that measure a World.

    methods

        function [P, err] = pressure(w, duration)
            %PRESSURE  Measure the mean pressure.
            %   [P, ERR] = W.pressure(DURATION) advances W by DURATION, and returns the mean pressure P and
            %   its standard error ERR. ERR is Inf if the run was too short to estimate it.
            %
            %   P comes from the impulses on the walls that the balls can reach, or on the obstacles that
            %   contain them. If the balls can cross periodic boundaries along every axis, it comes from the
            %   virial.
            %
            %   Example:
            %       w = carom.gas(100, 'Packing', 0.3);
            %       [P, err] = w.pressure(100)
            %
            %   See also CAROM.WORLD.STRESS, CAROM.WORLD.SURFACES.

            carom.internal.check.require(nargin - 1, {'duration'});
            numbers = carom.internal.world.runJob('carom_world_pressure', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'));
            P = numbers(1);
            err = numbers(2);
        end

        function [S, err] = stress(w, duration)
            %STRESS  Measure the mean stress tensor.
            %   [S, ERR] = W.stress(DURATION) advances W by DURATION, and returns the D-by-D stress S,
            %   averaged over the whole box. S(i, j) is the flux along axis i of momentum along axis j, so
            %   compression is positive. If the balls fill the box, mean(diag(S)) is the pressure. ERR is
            %   D-by-D too, and holds the standard errors, which are Inf if the run was too short to estimate
            %   them.
            %
            %   Example:
            %       w = carom.gas(100, 'Packing', 0.3, 'Periodic', true);
            %       [S, err] = w.stress(100)
            %
            %   See also CAROM.WORLD.PRESSURE, CAROM.WORLD.FIELDS.

            carom.internal.check.require(nargin - 1, {'duration'});
            numbers = carom.internal.world.runJob('carom_world_stress', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'));
            S = reshape(numbers(1:end / 2), w.Dimensions, []).';
            err = reshape(numbers(end / 2 + 1:end), w.Dimensions, []).';
        end

        function found = surfaces(w, duration)
            %SURFACES  Measure the force, heat and work at each wall and obstacle.
            %   S = W.surfaces(DURATION) advances W by DURATION, and returns a struct with one row per wall
            %   and obstacle in each field:
            %       b            The surface: -1 to -6 for the wall at Box(-b), or -(6 + k) for obstacle k.
            %       hits         The number of collisions with it.
            %       force        The mean force on it, with one column per dimension.
            %       heat, work   The heat that it gave to the balls, and the work that it did on them.
            %       torque       The mean torque on it, with three columns in 3D. It is taken about the pivot
            %                    of a surface that rotates, and otherwise about the origin.
            %
            %   Example:
            %       w = carom.gas(100);
            %       s = w.surfaces(50);
            %       [s.b, s.force]
            %
            %   See also CAROM.WORLD.PRESSURE, CAROM.WORLD.CONTACTS.

            carom.internal.check.require(nargin - 1, {'duration'});
            numbers = carom.internal.world.runJob('carom_world_surface_loads', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'));
            names = {'b', 'hits', 'force', 'heat', 'work', 'torque'};
            widths = [1, 1, w.Dimensions, 1, 1, 1 + 2 * (w.Dimensions == 3)];
            found = carom.internal.world.byField(numbers, names, widths);
        end

        function found = profile(w, duration, along, varargin)
            %PROFILE  Measure the density, velocity and temperature in slabs along one axis.
            %   P = W.profile(DURATION, AXIS) advances W by DURATION, and returns time averages. AXIS is 1, 2
            %   or 3, or 'x', 'y' or 'z'. P is a struct with one row per slab in each field:
            %       x             The coordinate of the slab's middle.
            %       density       The number of ball centres per unit volume.
            %       velocity      The mean velocity, weighted by mass, with one column per dimension.
            %       temperature   The temperature relative to that velocity.
            %   The last two are NaN in a slab where no centre was seen.
            %
            %   Options:
            %       'Bins'      The number of slabs. Default 50.
            %       'Range'     [from to] along the axis. By default it is the box, and at an open side it
            %                   ends where the balls do at the start.
            %       'Species'   A list of the species to count. Default all.
            %       'Samples'   The number of random instants to average over. By default it is the number of
            %                   collisions per ball, and at least 100.
            %
            %   Example:
            %       w = carom.gas(200, 'Gravity', [0 -0.1]);
            %       p = w.profile(100, 'y', 'Bins', 10);
            %       plot(p.x, p.density);
            %
            %   See also CAROM.WORLD.FIELDS.

            carom.internal.check.require(nargin - 1, {'duration', 'axis'});
            found = carom.internal.world.profileOf(w, duration, along, varargin);
        end

        function found = fields(w, duration, varargin)
            %FIELDS  Measure the density, velocity, temperature and stress on a grid.
            %   F = W.fields(DURATION) advances W by DURATION, and returns time averages in a struct. The
            %   sizes below are for Nx-by-Ny bins in 2D. In general there is one index per axis, then any
            %   components.
            %       x             A cell array with a column for each axis, which holds the middles of the
            %                     bins.
            %       density       The number of ball centres per unit volume, Nx-by-Ny.
            %       packing       The fraction of the bin that balls cover, Nx-by-Ny.
            %       velocity      The mean velocity, weighted by mass, Nx-by-Ny-by-2. It is NaN where no
            %                     centre was seen.
            %       temperature   The temperature relative to that velocity, Nx-by-Ny. It is NaN where no
            %                     centre was seen, or where only one ball flew through.
            %       stress        The stress tensor, as for CAROM.WORLD.STRESS, Nx-by-Ny-by-2-by-2.
            %   The box may be open, and the balls may be a pile. Balls of infinite mass are left out. A
            %   DURATION of 0 measures the present state, with NaN for the stress.
            %
            %   Options:
            %       'Bins'      The number of bins, one value for all axes or one per axis. By default there
            %                   is about one bin for every 16 balls.
            %       'Region'    What the grid covers, in the form of a Box. By default it is the box, and at
            %                   an open side it ends where the balls do at the start.
            %       'Species'   A list of the species to count. Default all.
            %       'Samples'   The number of random instants to average over. By default it is a quarter of
            %                   the number of collisions per ball, and at least 100.
            %
            %   Example:
            %       w = carom.gas(400, 'Gravity', [0 -0.1]);
            %       f = w.fields(50, 'Bins', [1 10]);
            %       plot(f.x{2}, f.stress(1, :, 2, 2));
            %
            %   See also CAROM.WORLD.PROFILE, CAROM.WORLD.STRESS.

            carom.internal.check.require(nargin - 1, {'duration'});
            found = carom.internal.world.fieldsOf(w, duration, varargin);
        end

        function [lambda, err] = meanFreePath(w, duration)
            %MEANFREEPATH  Measure the mean free path.
            %   [LAMBDA, ERR] = W.meanFreePath(DURATION) advances W by DURATION, and returns the mean distance
            %   LAMBDA that a ball travels between collisions with other balls. If there are only points, or
            %   only one ball, it is the mean distance between bounces off walls and obstacles. ERR is its
            %   standard error, which is Inf if the run was too short to estimate it.
            %
            %   Example:
            %       w = carom.gas(100, 'Periodic', true);
            %       [lambda, err] = w.meanFreePath(100)
            %
            %   See also CAROM.WORLD.TRANSPORT.

            carom.internal.check.require(nargin - 1, {'duration'});
            numbers = carom.internal.world.runJob('carom_world_mean_free_path', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'));
            lambda = numbers(1);
            err = numbers(2);
        end

        function found = transport(w, duration, varargin)
            %TRANSPORT  Measure the transport coefficients of a periodic fluid.
            %   C = W.transport(DURATION) advances W by DURATION, and returns a struct with these fields:
            %       Diffusion      The self-diffusion coefficient and its standard error, as [value error].
            %       Viscosity      The shear viscosity, as [value error].
            %       Conductivity   The thermal conductivity, as [value error]. It is NaN for a mixture or with
            %                      Bonds.
            %       Lag            The time lag over which the displacements and Helfand moments were taken.
            %
            %   By default the lag is the shortest at which the motion is diffusive and longer lags agree. If
            %   the run is too short to find it, the error gives the duration that is needed.
            %   W.transport(DURATION, 'Lag', LAG) uses LAG instead.
            %
            %   Example:
            %       w = carom.gas(100, 'Dimensions', 3, 'Packing', 0.3, 'Periodic', true);
            %       c = w.transport(200)
            %
            %   See also CAROM.WORLD.MEANSQUAREDISPLACEMENT.

            carom.internal.check.require(nargin - 1, {'duration'});
            options = carom.internal.check.options(struct('Lag', []), varargin);
            numbers = carom.internal.world.runJob('carom_world_transport', w.Handle, ...
                                                  carom.internal.check.scalar(duration, 'duration'), ...
                                                  carom.internal.check.optionalScalar(options.Lag, 'Lag'));
            found = carom.internal.world.byField(numbers, ...
                                                 {'Diffusion', 'Viscosity', 'Conductivity', 'Lag'}, ...
                                                 [2 2 2 1]);
        end

        function [g, r] = pairDistribution(w, duration, varargin)
            %PAIRDISTRIBUTION  Measure the radial distribution function g(r).
            %   [G, R] = W.pairDistribution(DURATION) advances W by DURATION, and returns the mean g(r) in G
            %   and the middle of each bin in R. Both are columns. A DURATION of 0 measures the present state.
            %
            %   Options:
            %       'Bins'      The number of bins. Default 100.
            %       'Range'     The largest r. By default it is five mean diameters, or for points three mean
            %                   spacings, but no more than half the box.
            %       'Species'   A pair such as [1 2], for the partial g(r) of those species. Default all
            %                   pairs.
            %       'Samples'   The number of random instants to average over. By default it is 100, or fewer
            %                   if they would take longer to compute than the run itself.
            %
            %   Example:
            %       w = carom.gas(200, 'Packing', 0.5, 'Periodic', true);
            %       [g, r] = w.pairDistribution(10);
            %       plot(r, g);
            %
            %   See also CAROM.WORLD.STRUCTUREFACTOR, CAROM.WORLD.NEIGHBOURS.

            carom.internal.check.require(nargin - 1, {'duration'});
            [g, r] = carom.internal.world.binned('carom_world_pair_distribution_named', w, duration, ...
                                                 varargin);
        end

        function [S, k] = structureFactor(w, duration, varargin)
            %STRUCTUREFACTOR  Measure the static structure factor S(k).
            %   [S, K] = W.structureFactor(DURATION) advances W by DURATION, and returns two columns with one
            %   row per bin. S is the mean over the wave vectors in the bin that fit the box, and K is their
            %   mean wavenumber. Bins with none are left out. A DURATION of 0 measures the present state.
            %
            %   Options:
            %       'Bins'      The number of bins. Default 100.
            %       'Range'     The largest k. By default it is 8 pi divided by the mean spacing of the balls.
            %       'Species'   A pair such as [1 2], for the Ashcroft-Langreth partial S(k). At large k that
            %                   tends to 1 for like species, and to 0 for unlike ones. Default all balls.
            %       'Samples'   The number of random instants to average over. By default it is as many as
            %                   take about as long to compute as the run itself.
            %
            %   Example:
            %       w = carom.gas(200, 'Packing', 0.5, 'Periodic', true);
            %       [S, k] = w.structureFactor(10);
            %       plot(k, S);
            %
            %   See also CAROM.WORLD.PAIRDISTRIBUTION.

            carom.internal.check.require(nargin - 1, {'duration'});
            [S, k] = carom.internal.world.binned('carom_world_structure_factor_named', w, duration, varargin);
        end

        function [msd, t] = meanSquareDisplacement(w, duration, varargin)
            %MEANSQUAREDISPLACEMENT  Measure the mean square displacement of the balls.
            %   [MSD, T] = W.meanSquareDisplacement(DURATION) advances W by DURATION, and returns two columns:
            %   the mean square displacement MSD after each time T, which counts from now. It follows the
            %   balls across periodic boundaries. Along a periodic axis, it subtracts the drift of the centre
            %   of mass, unless something external, such as an obstacle or a thermostat, acts on the balls.
            %
            %   Options:
            %       'Samples'   The number of equal steps in T, which starts at 0. Default 100.
            %       'Times'     The times T, increasing to DURATION at most. Give it instead of Samples.
            %       'Species'   A list of the species to count. Default all.
            %       'Origins'   The number of time origins to average over, which are DURATION / Origins
            %                   apart. Each T uses the origins that are at least T before the end. Default 1.
            %
            %   Example:
            %       w = carom.gas(100, 'Periodic', true);
            %       [msd, t] = w.meanSquareDisplacement(50);
            %       plot(t, msd);
            %
            %   See also CAROM.WORLD.SELFSCATTERING, CAROM.WORLD.TRANSPORT.

            carom.internal.check.require(nargin - 1, {'duration'});
            [msd, t] = carom.internal.world.displacement(w, duration, [], varargin);
        end

        function [F, t] = selfScattering(w, duration, k, varargin)
            %SELFSCATTERING  Measure the self-intermediate scattering function Fs(k, t).
            %   [F, T] = W.selfScattering(DURATION, K) advances W by DURATION, and returns the mean of
            %   cos(K x) over the balls and over each component x of their displacements. F has one row per
            %   time in the column T, and one column per wavenumber in K.
            %
            %   It takes the options of CAROM.WORLD.MEANSQUAREDISPLACEMENT.
            %
            %   Example:
            %       w = carom.gas(100, 'Periodic', true);
            %       [F, t] = w.selfScattering(5, [1 2]);
            %
            %   See also CAROM.WORLD.MEANSQUAREDISPLACEMENT, CAROM.WORLD.STRUCTUREFACTOR.

            carom.internal.check.require(nargin - 1, {'duration', 'k'});
            if isempty(k)
                carom.internal.check.refuse('badSize', 'k', k, 'one wavenumber or more');
            end
            [F, t] = carom.internal.world.displacement(w, duration, k, varargin);
        end

        function psi = bondOrder(w)
            %BONDORDER  Return the bond-orientational order parameter of each ball.
            %   PSI = W.bondOrder() returns a column with one row per ball. In 2D it is the complex psi6 of
            %   the 6 nearest neighbours, whose magnitude is 1 in a hexagonal crystal. In 3D it is q6 of the
            %   12 nearest, which is 0.575 in an fcc crystal and 0.485 in hcp.
            %
            %   Example:
            %       w = carom.crystal('fcc', 3);
            %       mean(w.bondOrder())
            %
            %   See also CAROM.WORLD.NEIGHBOURS, CAROM.CRYSTAL.

            count = 2 * w.Count;
            parts = carom.internal.lib.call('carom_world_bond_order', w.Handle, zeros(count, 1), count, 0);
            parts = reshape(parts, 2, []).';
            psi = parts(:, 1);
            if w.Dimensions == 2
                psi = complex(psi, parts(:, 2));
            end
        end

        function pairs = neighbours(w, range)
            %NEIGHBOURS  List the pairs of balls that are close to each other.
            %   PAIRS = W.neighbours(RANGE) finds the K pairs whose centres are less than RANGE apart,
            %   including those across periodic boundaries. PAIRS is K-by-2, with the lower id first in each
            %   row.
            %
            %   Example:
            %       w = carom.gas(50, 'Packing', 0.3);
            %       pairs = w.neighbours(1.5);
            %
            %   See also CAROM.WORLD.CONTACTS, CAROM.WORLD.PAIRDISTRIBUTION.

            carom.internal.check.require(nargin - 1, {'range'});
            range = carom.internal.check.scalar(range, 'range');
            [~, ~, count] = carom.internal.lib.call('carom_world_neighbours', w.Handle, range, [], 0, 0);
            [~, pairs] = carom.internal.lib.call('carom_world_neighbours', w.Handle, range, ...
                                                 zeros(count, 1, 'int32'), count, 0);
            pairs = reshape(double(pairs), 2, []).';
        end

        function lambda = lyapunov(w, duration, varargin)
            %LYAPUNOV  Measure Lyapunov exponents.
            %   LAMBDA = W.lyapunov(DURATION) advances W by DURATION, and returns the largest exponent. It is
            %   positive for chaotic motion. Regular motion gives about log(DURATION) / DURATION, which tends
            %   to 0.
            %
            %   LAMBDA = W.lyapunov(DURATION, 'Count', K) returns the K largest, as a column in decreasing
            %   order. N balls in D dimensions have 2 * D * N exponents, which come in pairs of opposite sign.
            %
            %   Example:
            %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.tables.stadium());
            %       lambda = w.lyapunov(1000)
            %
            %   See also CAROM.WORLD.BOUNDARYMAP.

            carom.internal.check.require(nargin - 1, {'duration'});
            options = carom.internal.check.options(struct('Count', 1), varargin);
            most = 2 * w.Dimensions * max(w.Count, 1);
            count = carom.internal.check.integer(options.Count, 'Count', 1, most);
            lambda = carom.internal.world.runJob('carom_world_lyapunov_spectrum', w.Handle, ...
                                                 carom.internal.check.scalar(duration, 'duration'), count);
            lambda = lambda(:);
        end

        function [s, sine, a] = boundaryMap(w, n)
            %BOUNDARYMAP  Record the bounces on a billiard table, for a phase portrait.
            %   [S, SINE, A] = W.boundaryMap(N) runs a 2D world of points for N bounces. Each output is a
            %   column with one row per bounce, and S and SINE are its Birkhoff coordinates:
            %       S      The arc length along the boundary, which runs along the obstacles in their order,
            %              and then anticlockwise round the box from its lower left corner.
            %       SINE   The sine of the angle from the normal to the outgoing velocity, positive clockwise.
            %       A      The id of the point that bounced.
            %
            %   Example:
            %       w = carom.World([0.3 0.2], [1 0.7], 'Obstacles', carom.tables.stadium());
            %       [s, sine] = w.boundaryMap(1000);
            %       plot(s, sine, '.');
            %
            %   See also CAROM.WORLD.LYAPUNOV, CAROM.BILLIARDLAB.

            carom.internal.check.require(nargin - 1, {'n'});
            n = uint64(carom.internal.check.integer(n, 'n', 0, Inf));
            numbers = carom.internal.world.runCollisions('carom_world_boundary_map', w, n);
            table = reshape(numbers, 3, []).';
            s = table(:, 1);
            sine = table(:, 2);
            a = table(:, 3);
        end

        function found = contacts(w)
            %CONTACTS  List the lasting contacts that bear a load, with their forces.
            %   C = W.contacts() returns a struct with one row per contact in each field:
            %       a        The id of the ball.
            %       b        What it touches: a ball's id, -1 to -6 for the wall at Box(-b), or -(6 + k) for
            %                obstacle k.
            %       normal   The unit normal, pointing towards a, with one column per dimension.
            %       force    The force on a, including friction, with one column per dimension.
            %   A taut bond counts as a contact, whose force pulls.
            %
            %   Example:
            %       w = carom.World([0 1], [0 0], 'Radius', 0.5, 'Box', [-2 2 0 4], 'Gravity', [0 -9.81], ...
            %                       'WallRestitution', 0.5);
            %       w.advance(5);
            %       c = w.contacts()
            %
            %   See also CAROM.WORLD.SURFACES, CAROM.WORLD.NEIGHBOURS.

            numbers = carom.internal.lib.readArray('double', 'carom_world_contacts', w.Handle);
            found = carom.internal.world.byField(numbers, {'a', 'b', 'normal', 'force'}, ...
                                                 [1 1 w.Dimensions w.Dimensions]);
        end

    end
end

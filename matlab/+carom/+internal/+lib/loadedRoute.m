function route = loadedRoute(route)
    %LOADEDROUTE  The route that carom.init last loaded the library by. An argument sets it.

    persistent remembered
    if nargin > 0
        % The library outlives "clear all", so this must too.
        mlock();
        remembered = route;
    end
    route = remembered;
end

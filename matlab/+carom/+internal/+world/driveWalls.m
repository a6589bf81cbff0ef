function driveWalls(w, b, how, numbers)
    %DRIVEWALLS  Give one wall or several a 'Velocity', a 'Shaking' or a 'Temperature'.

    b = carom.internal.check.integers(b, 'b', -2 * w.Dimensions, -1);
    carom.internal.world.changeSurfaces(w, b, struct(how, numbers));
end

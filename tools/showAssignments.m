function showAssignments()
    %SHOWASSIGNMENTS  Show the three assignments in turn.

    bouncingBall(12, 35, 'Duration', 8, 'TimeStep', 0.04);
    singleParticle();
    pluckedString;
    pause(2);
end

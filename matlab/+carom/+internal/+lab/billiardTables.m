function tables = billiardTables()
    %BILLIARDTABLES  The billiard lab's tables: a name, the obstacles, and the code that makes them.

    tables = {'Stadium', carom.tables.stadium(2, 1), 'carom.tables.stadium(2, 1)'
              'Circle', carom.tables.stadium(0, 1), 'carom.tables.stadium(0, 1)'
              'Ellipse', carom.obstacle.ellipse([0 0], [1.5 1]), 'carom.obstacle.ellipse([0 0], [1.5 1])'
              'Sinai', carom.tables.sinai(2, 0.4), 'carom.tables.sinai(2, 0.4)'
              'Mushroom', carom.tables.mushroom(1, 0.6, 0.8), 'carom.tables.mushroom(1, 0.6, 0.8)'
              'Cardioid', carom.tables.cardioid(), 'carom.tables.cardioid()'};
end

function ballCount(count)
    %BALLCOUNT  Refuse more balls than the library takes, before anything is allocated for them.

    limit = 16e6;
    if count > limit
        error('carom:tooLarge', 'There are %.15g balls; the limit is %d', count, limit);
    end
end

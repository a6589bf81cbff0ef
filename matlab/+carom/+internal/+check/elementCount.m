function elementCount(count, name)
    %ELEMENTCOUNT  Refuse an array past the library's limit, before anything is allocated for it.

    limit = 1e8;
    if count > limit
        error('carom:tooLarge', '%s would hold %.15g numbers; the limit is %d', name, count, limit);
    end
end

function [folder, cleanup] = scratchFolder()
    %SCRATCHFOLDER  An empty folder that is removed when CLEANUP goes.

    folder = [tempname() ' with space'];
    mkdir(folder);
    cleanup = onCleanup(@() remove(folder));
end

function remove(folder)
    if carom.internal.lib.isOctave()
        confirm_recursive_rmdir(false, 'local');
    end
    if strcmp(pwd(), folder)
        cd(checkoutRoot());
    end
    rmdir(folder, 's');
end

% carom: balls in boxes and waves on strings, computed exactly.
%
% For a list of all that it has, type help carom.Contents

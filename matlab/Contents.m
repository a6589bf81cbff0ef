% carom: balls in boxes and waves on strings, computed exactly.
%
% For a list of everything in it, type help carom.Contents

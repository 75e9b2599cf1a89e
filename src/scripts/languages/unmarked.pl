# unmarked.pl "KEYWORD[:ARGUMENT] ..." FILE...: prints each text in C that looks like English and
# is not the whole of a translated or marked argument. Fails if there is one.
use strict;
use warnings;

my $string = qr/(?:"(?:\\.|[^"\\\n])*"[\s\\]*)+/;
my $argument = qr/(?:$string|[^,()"]|(\((?:$string|[^()"]++|(?-1))*\)))*/;
my @calls = map { /^(\w+)(?::.*(\d)$)?/; [$1, $2 // 1] } split ' ', shift;
my $found = 0;
for my $file (@ARGV) {
    open my $in, '<', $file or die "$file: $!";
    local $_ = do { local $/; <$in> };
    s{('(?:\\.|[^'\\])+')|($string)|//.*|^#include.*}{$2 // ''}gme;
    s/\.keys = \{$string(?:,\s*$string)*\}/$& =~ tr{\n}{}cdr/ge; # a command's chords are ids
    s/\btr_in\(\K$string(?=,\s*[^"\s])//g; # the context of a text that is marked elsewhere
    for my $call (@calls) {
        my ($name, $place) = @$call;
        my $before = $place > 1 ? qr/$argument,/ : '';
        s/\b$name\($before\s*!?$string(?=[,)])/$& =~ tr{\n}{}cdr/ge;
    }
    while (/$string/g) {
        my ($text, $line) = ($&, 1 + $` =~ tr/\n//);
        (my $words = $text =~ s/\{\w+\|([^{}]*)\}/ $1 /gr) =~ s/"[\s\\]*"|\{[^{}]*\}|%[-.*\d]*[a-z]+|\\[a-z]+//g;
        $words =~ s/ (?:px|mm)"/"/;
        next if $words !~ /[a-z]{2}[,:;.]? +[A-Za-z]| [a-z]{2}|[a-z]{2} |^"[A-Z][a-z]{2}/;
        print "$file:$line: ", $text =~ s/\s+/ /gr, "\n";
        $found = 1;
    }
}
exit $found;

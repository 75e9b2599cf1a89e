# placeholders.pl FILE_NAME: reads a catalogue on standard input, and prints each translation that
# the program could not fill in as it fills the English. Fails if there is one.
use strict;
use warnings;
use utf8;
use open qw(:std :encoding(UTF-8));

my $file = shift;
my @messages = map {
    s/"\n"//g;
    +{context => /^msgctxt "(.*)"/m ? "$1" : '', /^(msgid|msgstr) "(.*)"/mg}
} grep { /^msgid/m } do { local $/ = ''; <STDIN> };
sub forms_of { return join ' ', sort $_[0] =~ /\|([^=|]+)=/g; }
my ($typed) = grep { $_->{context} eq 'name' && $_->{msgid} eq '*' } @messages;
my $forms = forms_of($typed->{msgstr} // '');
my %is_form = map { $_ => 1 } split ' ', $forms;

# A name may come in any form of the language, and a plural may come or go with its number.
sub slots {
    my ($text, $translated) = @_;
    my (%slots, @plurals);
    $text =~ s/\\\\(?:text|mathrm)\{[^{}]*\}//g;
    $slots{$_} = 1 for $text =~ /\\\\[a-z]+|\\00[23]|%[-.*\d]*[a-z]\b/g;
    $slots{'$' x ($text =~ tr/$//)} = 1;
    $slots{'open braces: ' . (($text =~ tr/{//) - ($text =~ tr/}//))} = 1;
    for my $slot ($text =~ /\{([^{}]*)\}/g) {
        if ($slot =~ /^(\w+)\|[^|]*\|[^|]*$/) {
            push @plurals, $1;
        } elsif ($slot =~ /^(?:(\S+) )?(shooter|target|bullet|current)$/i) {
            $slots{$translated && $1 && !$is_form{lcfirst $1} ? "unknown form $1" : lc $2} = 1;
        } else {
            $slots{$slot} = 1;
        }
    }
    $slots{"$_:bare"} or $slots{$_} = 1 for @plurals;
    return join ', ', grep { length } sort keys %slots;
}

my $failed = 0;
for (grep { $_->{msgid} ne '' && $_->{msgstr} ne '' } @messages) {
    my ($wanted, $found) = $_->{context} eq 'name' ? ($forms, forms_of($_->{msgstr}))
                                                   : (slots($_->{msgid}, 0), slots($_->{msgstr}, 1));
    next if $wanted eq $found;
    print "$file: \"$_->{msgid}\"\n  needs $wanted\n  has   $found\n";
    $failed = 1;
}
exit $failed;

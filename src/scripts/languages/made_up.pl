# Translates a template on standard input into a made-up language, for the test of languages. Each
# word grows by 40% of itself and its space, and ends in ë. It has a decimal comma.
use strict;
use warnings;
use utf8;
use open qw(:std :encoding(UTF-8));

sub longer {
    my ($word) = @_;
    my $more = int(0.4 * (length($word) + 1) + 0.5);
    return $word . substr(lc($word) x 2, 0, $more - 1) . 'ë';
}

sub words { return $_[0] =~ s/[A-Za-z]{2,}/longer($&)/ger; }

# Slots, maths and escapes stay as they are, but for the words of a plural.
sub translate {
    my $kept = qr/\$[^\$]*\$|\{[^{}]*\}|\\\\[a-z]+|\\./;
    return $_[0] =~ s/(\{\w+\|)([^{}]*)|($kept)|[A-Za-z]{2,}/
        defined $1 ? $1 . words("$2") : $3 \/\/ longer($&)/ger;
}

local $/ = '';
while (<>) {
    s/"\n"//g;
    my $context = /^msgctxt "(.*)"/m ? $1 : '';
    my ($english) = /^msgid "(.*)"/m;
    my $text = translate($english);
    $text = 'Content-Type: text/plain; charset=UTF-8\n' if $english eq '';
    $text =~ s/(\{[^{}]*\})|(?<=\d)\.(?=\d)/$1 \/\/ ','/ge if $context eq 'built in';
    $text = ',' if $context eq 'decimal mark';
    $text = $english eq '*' ? '*|the=*|a=*' : "$text|the=theë $text|a=aë $text" if $context eq 'name';
    s/^msgstr .*/msgstr "$text"/m;
    print;
}

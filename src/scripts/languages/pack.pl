# pack.pl FILE.po FILE.packed: writes a catalogue in the form that base/words/catalogue.c describes.
# The texts keep their order, in which they compress best.
use strict;
use warnings;
no warnings 'portable';

my $offset_bits = 20;

sub hash {
    use integer;
    my $hash = 0xCBF29CE484222325;
    $hash = ($hash ^ $_) * 0x100000001B3 for unpack 'C*', $_[0];
    return ($hash ^ ($hash >> 32 & 0xFFFFFFFF)) * 0x9E3779B97F4A7C15;
}

sub unescaped {
    my %letters = (n => "\n", t => "\t", r => "\r");
    return $_[0] =~ s/\\([0-7]{3}|.)/length $1 > 1 ? chr oct $1 : $letters{$1} \/\/ $1/ger;
}

open my $in, '<', $ARGV[0] or die "$ARGV[0]: $!";
my $source = do { local $/; <$in> } =~ s/\r//gr =~ s/"\n"//gr;
my ($texts, %offsets) = ('');
for (grep { !/^#,.*fuzzy/m } split /\n\n/, $source) {
    my %part = /^(msgctxt|msgid|msgstr) "(.*)"/mg;
    next if !length $part{msgid} || !length $part{msgstr};
    my $message = unescaped(join "\004", $part{msgctxt} // (), $part{msgid});
    my $key = hash($message) >> $offset_bits;
    die "Two messages have the same hash; reword this one: $message\n" if exists $offsets{$key};
    $offsets{$key} = length $texts;
    $texts .= unescaped($part{msgstr}) . "\0";
}
my @keys = sort { $a <=> $b } keys %offsets;
my $start = 4 + 8 * @keys;
die "$ARGV[0] is past the limit of 1 MiB\n" if ($start + length $texts) >> $offset_bits;
open my $out, '>:raw', $ARGV[1] or die "$ARGV[1]: $!";
print $out pack('V Q<*', scalar @keys, map { $_ << $offset_bits | $start + $offsets{$_} } @keys), $texts;
close $out or die "$ARGV[1]: $!";

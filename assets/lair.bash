# Bash completion for lair.
# shellcheck shell=bash

_lair() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local games="monsters wumpus" command="" game="" word offer files=""
    local commands="$games expedition learn resume review scores generate odds exercise autoplay"
    local screen="--plain --speech --keys --ascii --no-color --no-animation"
    local cave="--seed --size --hazards --twists --fair --grade"

    # Bash splits --keys=vi into three words. Only after its = does --daily take a value.
    [[ $previous != --daily || $current == = ]] || previous=""
    if [[ $current == = ]]; then
        current=""
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        case $word in
        monsters | wumpus | expedition) game=${game:-$word} command=${command:-play} ;;
        learn | resume | review | scores | generate | odds | exercise | autoplay) command=${command:-$word} ;;
        esac
    done

    case "$command $game" in
    " ") offer="$commands $screen --no-world-file" ;;
    "play expedition") offer="--rank --seed --daily $screen --no-world-file" ;;
    play*) offer="$cave --descent --daily --world $screen --no-world-file" ;;
    learn* | resume*) offer="$screen --no-world-file" ;;
    review*) offer="--summary --world $screen" ;;
    "generate " | "autoplay ") offer="$games expedition" ;;
    "odds " | "exercise ") offer=$games ;;
    "generate expedition") offer="--rank --seed --daily --count" ;;
    generate*) offer="$cave --descent --daily --count" ;;
    odds*) offer="$cave --world --moves --why" ;;
    exercise*) offer="$cave --world --moves --why --answer" ;;
    "autoplay expedition") offer="--rank --seed --count --records" ;;
    autoplay*) offer="$cave --world --count --all --agent --timeout --json --records" ;;
    esac
    [[ $game != wumpus ]] || offer+=" --arrow"
    offer+=" --help --version"

    case $previous in
    --arrow) offer="line adjacent" ;;
    --rank) offer="1 2 3 4 5" ;;
    --keys) offer="own wasd vi" ;;
    --twists)
        # Completes the word after the last comma.
        offer=""
        for word in echo corners tunnels survey veins; do
            [[ ,$current == *,$word,* ]] || offer+=" ${current%"${current##*,}"}$word"
        done
        ;;
    --seed | --size | --hazards | --grade | --count | --moves | --why | --timeout | --daily) offer="" ;;
    --world | --agent) files=-f ;;
    --records) files=-d ;;
    *) [[ $command != review || $current == -* ]] || files=-f ;;
    esac
    local source=(-W "$offer")
    if [[ -n $files ]]; then
        compopt -o filenames 2>/dev/null
        source=("$files")
    fi
    COMPREPLY=()
    while IFS= read -r word; do
        COMPREPLY+=("$word")
    done < <(compgen "${source[@]}" -- "$current")
}

complete -F _lair lair

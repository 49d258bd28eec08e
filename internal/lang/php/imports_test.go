package php_test

import (
	"testing"

	"omm/internal/index/indextest"
)

func TestPHP(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"composer.json": `{"name": "acme/shop", "require": {"php": "8", "laravel/framework": "1", "monolog/monolog": "1"}, "autoload": {"psr-4": {"App\\": "app/"}}}`,
		"composer.lock": `{"packages": [{"name": "laravel/framework", "autoload": {"psr-4": {"Illuminate\\": "src"}}}]}`,
		"public/index.php": `<p>It's use App\Gone;</p><?php require __DIR__ . '/../vendor/autoload.php';
require_once dirname(__DIR__) . '/app/helpers.php'; include $page . '.php'; // done ?> don't <?= new \App\Web\Cart ?>`,
		"app/Web/Cart.php": `<?php
namespace App\Web;
use App\Models\{Order, Line as Row};
use App\Models;
use App\Gone\Lost;
use Illuminate\Support\Str, Monolog\Logger;
use Exception;
# use App\Models\Hidden;
/** A cart. */
#[Route('/cart')]
final class Cart extends Page {
    use Totals;
    /** Pays. */
    public function pay(Order $order): void {
        $text = <<<SQL
            new Hidden(' {
            SQL . "{$order->Hidden["a"]} Hidden";
        array_map(function () use ($text) { money(Models\Tax::RATE); }, []);
    }
    private function hidden() {}
}`,
		"app/Web/Page.php":     "<?php namespace App\\Web; abstract class Page {}",
		"app/Web/Totals.php":   "<?php namespace App\\Web; trait Totals {}",
		"app/Web/Hidden.php":   "<?php namespace App\\Web; class Hidden {} class Exception {}",
		"app/Models/Order.php": "<?php namespace App\\Models; class Order {}",
		"app/Models/Line.php":  "<?php namespace App\\Models { interface Line {} }",
		"app/Models/Tax.php":   "<?php namespace App\\Models; enum Tax: int { case RATE = 1; }",
		"app/helpers.php":      "<?php if (!function_exists('money')) { function money($n) {} }",
	})
	indextest.WantImports(t, ix, "app/Web/Cart.php",
		`App\Models\Order -> app/Models/Order.php`, `App\Models\Line -> app/Models/Line.php`, `App\Models -> app/Models/Tax.php`, `App\Gone\Lost -> unresolved`,
		`Illuminate\Support\Str -> external laravel/framework`, `Monolog\Logger -> external monolog/monolog`, "Exception -> external",
		"Page -> app/Web/Page.php (implicit)", "Totals -> app/Web/Totals.php (implicit)", "money -> app/helpers.php (implicit)")
	indextest.WantImports(t, ix, "public/index.php", "../vendor/autoload.php -> external", "../app/helpers.php -> app/helpers.php", "Cart -> app/Web/Cart.php (implicit)")
	indextest.WantSymbols(t, ix, "app/Web/Cart.php", "11 class Cart | final class Cart extends Page | A cart.", "14 method Cart.pay | public function pay(Order $order): void | Pays.")
	indextest.WantRoles(t, ix, "public/index.php source entry")
	indextest.WantModules(t, ix, ". acme/shop [laravel/framework monolog/monolog] []")
}

func TestABrokenClassIsStillFound(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"A.php": "<?php namespace N; class A { function g() {} function f() { if ($x) { foo(",
		"B.php": "<?php namespace N; new A;",
	})
	indextest.WantImports(t, ix, "B.php", "A -> A.php (implicit)")
}
